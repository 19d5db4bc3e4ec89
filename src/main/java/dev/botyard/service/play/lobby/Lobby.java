package dev.botyard.service.play.lobby;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.play.turns.GameChanges;
import dev.botyard.service.play.turns.Outcome;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Opens games, and lets players take and give up their seats. */
@Singleton
public class Lobby {
    private final GameOpener opener;
    private final GameChanges changes;
    private final Transactions transactions;
    private final Eligibility eligibility;

    Lobby(GameOpener opener, GameChanges changes, Transactions transactions, Eligibility eligibility) {
        this.opener = opener;
        this.changes = changes;
        this.transactions = transactions;
        this.eligibility = eligibility;
    }

    public PendingChange<GameState> create(Player host, NewGame wanted) {
        return transactions.prepare(() -> {
            eligibility.checkCreating(host, wanted);
            return opener.open(host, wanted, null).state();
        });
    }

    public PendingChange<GameState> join(Player player, UUID id) {
        return changes.prepare(id, player, (game, prepared) -> Outcome.done(seat(game, player)));
    }

    /** Seats the player in a locked game, unless they sit there already. */
    GameState seat(StoredGame game, Player player) {
        if (!game.seatsOf(player).isEmpty()) {
            return game.state();
        }
        eligibility.checkJoining(player);
        for (SeatRow seat : seatsToTake(game, player)) {
            game.assign(seat, player);
            seat.reserved = false;
        }
        game.beginIfFull();
        return game.publishChange();
    }

    /**
     * Gives up an active game, or cancels a waiting one. An app cancels any game that it created. The seat is needed only
     * from a player who holds both.
     */
    public PendingChange<GameState> resign(Player player, UUID id, @Nullable Integer seat) {
        return changes.prepare(id, player, (game, prepared) -> {
            List<SeatRow> held = game.seatsOf(player);
            boolean mayCancel = game.isHostedBy(player) && (game.row.startedAt == null || player.isApp());
            if (held.isEmpty() && !mayCancel) {
                throw Refusals.notAPlayer();
            }
            if (seat != null) {
                held = List.of(game.ownSeat(player, Inputs.inRange(seat, 0, game.seats.size() - 1, "/seat")));
            }
            game.end(
                    switch (game.row.status) {
                        case WAITING -> Ending.of("cancelled");
                        case ACTIVE -> held.isEmpty() ? Ending.of("cancelled") : resignation(game, held);
                        case FINISHED -> throw Refusals.gameFinished();
                    });
            return Outcome.done(game.publishChange());
        });
    }

    private static List<SeatRow> seatsToTake(StoredGame game, Player player) {
        List<SeatRow> seats =
                game.seats.stream().filter(seat -> seat.isReservedFor(player)).toList();
        if (seats.isEmpty()) {
            seats = game.seats.stream().filter(SeatRow::isOpen).limit(1).toList();
        }
        if (seats.isEmpty()) {
            throw Refusal.conflict("game_full", "Every seat is taken, or reserved for another player.");
        }
        if (game.row.status == Status.FINISHED) {
            throw Refusals.gameFinished();
        }
        return seats;
    }

    static Ending resignation(StoredGame game, List<SeatRow> held) {
        if (held.size() > 1) {
            throw new InvalidInput("/seat", "required", "You hold both seats, so `seat` must say which one resigns.");
        }
        return game.seats.size() == 2 ? Ending.won("resigned", 1 - held.get(0).number()) : Ending.of("resigned");
    }
}
