package dev.botyard.service.play.lobby;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.MoveRepository;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.play.turns.GameChanges;
import dev.botyard.service.play.turns.Outcome;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Gives a finished game its one rematch, which is an ordinary game whatever the first counted for. */
@Singleton
public class Rematches {
    /** The rematch as a request leaves it, and whether that request made it. */
    public record Rematch(GameState game, boolean created) {}

    private final GameRepository games;
    private final MoveRepository moves;
    private final RematchRepository rematches;
    private final GameOpener opener;
    private final Eligibility eligibility;
    private final Lobby lobby;
    private final GameChanges changes;
    private final Transactions transactions;

    Rematches(
            GameRepository games,
            MoveRepository moves,
            RematchRepository rematches,
            GameOpener opener,
            Eligibility eligibility,
            Lobby lobby,
            GameChanges changes,
            Transactions transactions) {
        this.games = games;
        this.moves = moves;
        this.rematches = rematches;
        this.opener = opener;
        this.eligibility = eligibility;
        this.lobby = lobby;
        this.changes = changes;
        this.transactions = transactions;
    }

    /** The first to ask creates it, under the old game's lock. The other then takes their seat, under the new game's. */
    public PendingChange<Rematch> ask(Player asker, UUID id) {
        return new PendingChange<>() {
            @Override
            public <R> R commitWith(Function<Rematch, R> lastStep) {
                return transactions
                        .call(() -> createIfFirst(asker, id).map(lastStep))
                        .orElseGet(() -> accept(asker, id).commitWith(lastStep));
            }
        };
    }

    /** For the old game's players and host only, since the id is all that hides an unlisted game. */
    public GameState read(Player viewer, UUID id) {
        return transactions.call(() -> {
            StoredGame played = games.read(id);
            if (played.seatsOf(viewer).isEmpty() && !played.isHostedBy(viewer)) {
                throw Refusals.notAPlayer();
            }
            return games.read(idOfRematch(id)).state();
        });
    }

    private Optional<Rematch> createIfFirst(Player asker, UUID id) {
        StoredGame played = games.lock(id);
        requireMayAsk(asker, played);
        if (rematches.of(id).isPresent()) {
            return Optional.empty();
        }
        // An app stays the host, so that it can still referee and cancel what its users play.
        Player host = rematches.hostingApp(played.row.hostId).orElse(asker);
        Position start = played.codec.readPosition(moves.checkpointBefore(played.row.id, played.row.firstTurn));
        NewGame wanted = RematchSetup.of(played.state(), start, host);
        try {
            eligibility.checkCreating(host, wanted);
        } catch (InvalidInput closedAccount) {
            throw Refusal.conflict("opponent_gone", "The account of a player in this game is closed.");
        }
        StoredGame rematch = opener.open(asker, host, wanted, null);
        rematches.add(played.row.id, rematch.row.id);
        return Optional.of(new Rematch(rematch.state(), true));
    }

    /** Fills the seats that would have been filled if this asker had been first. */
    private PendingChange<Rematch> accept(Player asker, UUID id) {
        return changes.prepare(transactions.call(() -> idOfRematch(id)), asker, (game, prepared) -> {
            for (Seat seat : game.state().summary().seats()) {
                Player invited = seat.reservedFor();
                if (game.row.status == Status.WAITING && invited != null && opener.maySeat(asker, invited)) {
                    lobby.seat(game, invited);
                }
            }
            return Outcome.done(new Rematch(game.state(), false));
        });
    }

    private UUID idOfRematch(UUID id) {
        return rematches
                .of(id)
                .orElseThrow(
                        () -> Refusal.notFound("rematch_not_found", "Nobody has asked for a rematch of this game."));
    }

    private static void requireMayAsk(Player asker, StoredGame game) {
        if (asker.isApp() ? !game.isHostedBy(asker) : game.seatsOf(asker).isEmpty()) {
            throw Refusals.notAPlayer();
        }
        if (game.row.status != Status.FINISHED) {
            throw Refusal.conflict("game_not_finished", "The game is not over. Ask for a rematch once it is.");
        }
        if (game.row.startedAt == null) {
            throw Refusal.conflict("game_not_started", "This game ended before it began. Create a new one instead.");
        }
    }
}
