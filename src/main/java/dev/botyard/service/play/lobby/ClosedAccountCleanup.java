package dev.botyard.service.play.lobby;

import dev.botyard.engine.Ending;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.MoveRepository;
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
import java.util.function.Consumer;

/** Takes a deleted or blocked player out of their games, so that nobody waits for them. */
@Singleton
class ClosedAccountCleanup {
    private static final int BATCH = 100;

    private final PlayerGameRepository playerGames;
    private final MoveRepository moves;
    private final GameChanges changes;
    private final Receipts receipts;
    private final Transactions transactions;

    ClosedAccountCleanup(
            PlayerGameRepository playerGames,
            MoveRepository moves,
            GameChanges changes,
            Receipts receipts,
            Transactions transactions) {
        this.playerGames = playerGames;
        this.moves = moves;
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
        transactions
                .call(() -> playerGames.unfinished(player))
                .forEach(id -> change(id, player, game -> leave(game, player)));
        if (closure.deleted()) {
            int removed = BATCH;
            while (removed > 0) {
                removed = transactions.call(() -> playerGames.deleteSolo(player, BATCH))
                        + transactions.call(() -> playerGames.eraseMetadata(player, BATCH));
            }
            transactions.run(() -> playerGames.eraseDrafts(player));
            transactions
                    .call(() -> playerGames.scripted(player))
                    .forEach(id -> change(id, player, game -> eraseScripts(game, player)));
        }
    }

    private void change(UUID id, Player player, Consumer<StoredGame> change) {
        try {
            changes.prepare(id, player, (game, prepared) -> {
                        change.accept(game);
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

    /** A duel stays for the other player, with the blocks that were played. */
    private void eraseScripts(StoredGame game, Player player) {
        for (SeatRow seat : game.seatsOf(player)) {
            moves.eraseScripts(game.row.id, seat.number());
            game.forgetScript(seat);
        }
    }

    private static void leave(StoredGame game, Player player) {
        if (withdraw(game, player)) {
            game.touch();
            game.publish();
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
