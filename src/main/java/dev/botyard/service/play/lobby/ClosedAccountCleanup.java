package dev.botyard.service.play.lobby;

import dev.botyard.engine.Ending;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.play.turns.GameChanges;
import dev.botyard.service.play.turns.Outcome;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipts;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** Takes a deleted or blocked player out of their games, so that nobody waits for them. */
@Singleton
class ClosedAccountCleanup {
    private static final int BATCH = 100;

    private final PlayerGameRepository playerGames;
    private final GameChanges changes;
    private final Receipts receipts;
    private final Transactions transactions;

    ClosedAccountCleanup(
            PlayerGameRepository playerGames, GameChanges changes, Receipts receipts, Transactions transactions) {
        this.playerGames = playerGames;
        this.changes = changes;
        this.receipts = receipts;
        this.transactions = transactions;
    }

    void cleanUp(@Observes AccountClosed closure) {
        Player player = closure.player();
        if (closure.deleted()) {
            // First, while the seats that were reserved still lead to their hosts.
            receipts.forget(player, transactions.call(() -> playerGames.companions(player)));
        }
        transactions.call(() -> playerGames.unfinished(player)).forEach(id -> leave(id, player));
        if (closure.deleted()) {
            int removed = BATCH;
            while (removed > 0) {
                removed = transactions.call(() -> playerGames.deleteSolo(player, BATCH))
                        + transactions.call(() -> playerGames.eraseMetadata(player, BATCH));
            }
            transactions.run(() -> playerGames.eraseDrafts(player));
        }
    }

    private void leave(UUID id, Player player) {
        try {
            changes.prepare(id, player, (game, prepared) -> {
                        if (withdraw(game, player)) {
                            game.touch();
                            game.publish();
                        }
                        return Outcome.done(game);
                    })
                    .commit();
        } catch (Refusal refusal) {
            // Another pass may have removed the game.
            if (refusal.kind() != Refusal.Kind.NOT_FOUND) {
                throw refusal;
            }
        }
    }

    /** Returns whether the game changed. One that the player only referees goes on. */
    private static boolean withdraw(StoredGame game, Player player) {
        List<SeatRow> held = game.seatsOf(player);
        if (game.row.status == Status.ACTIVE && !held.isEmpty()) {
            game.end(Lobby.resignation(game, held.subList(0, 1)));
            return true;
        }
        if (game.row.status != Status.WAITING) {
            return false;
        }
        if (game.isHostedBy(player) || !held.isEmpty()) {
            game.end(Ending.of("cancelled"));
            return true;
        }
        List<SeatRow> reserved =
                game.seats.stream().filter(seat -> seat.isReservedFor(player)).toList();
        for (SeatRow seat : reserved) {
            seat.playerId = null;
            seat.reserved = false;
        }
        return !reserved.isEmpty();
    }
}
