package dev.botyard.service.games;

import dev.botyard.engine.Ending;
import dev.botyard.platform.ComputePool;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Transactions;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one way to change a stored game: one transaction under its lock, answered only once committed. */
@Singleton
class GameChanges {
    /** Each new attempt means that another change got through, so only a flood on one game can use them up. */
    private static final int MOST_ATTEMPTS = 100;

    /** A change may be tried more than once, and only its last try is committed. */
    @FunctionalInterface
    interface Change<T> {
        T apply(StoredGame game, TurnCloser turns);
    }

    private static final class Overdue extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Overdue() {
            super(null, null, false, false);
        }
    }

    private record Committed<T>(T result, @Nullable GameState published) {}

    private final GameRepository games;
    private final MoveRepository moves;
    private final Transactions transactions;
    private final ComputePool pool;
    private final Spectating spectating;

    GameChanges(
            GameRepository games,
            MoveRepository moves,
            Transactions transactions,
            ComputePool pool,
            Spectating spectating) {
        this.games = games;
        this.moves = moves;
        this.transactions = transactions;
        this.pool = pool;
        this.spectating = spectating;
    }

    /** Makes a player's change. What the clock owes the game commits first and apart, so a refusal cannot undo it. */
    <T> T make(UUID id, Player player, Change<T> change) {
        Change<T> unlessOverdue = (game, turns) -> {
            // A request that came in time stays in time, however long the house bot thought.
            if (game.hasPassed(game.due()) && !turns.hasThought()) {
                throw new Overdue();
            }
            return change.apply(game, turns);
        };
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            try {
                return commit(id, unlessOverdue, run -> think(run, player));
            } catch (Overdue overdue) {
                catchUp(id);
            }
        }
        throw tooManyChanges();
    }

    /** Does what the clock owes a game, if anything, and sets when to look at it next. */
    void catchUp(UUID id) {
        commit(id, GameChanges::settle, TurnRun::step);
    }

    private static boolean settle(StoredGame game, TurnCloser turns) {
        boolean overdue = game.hasPassed(game.due());
        if (game.isAbandoned()) {
            game.end(Ending.of("abandoned"));
        } else if (game.hasPassed(game.row.deadline)) {
            turns.close(1);
        }
        if (overdue) {
            game.publish();
        }
        game.row.wakeAt = game.due();
        game.row.wakeFailures = 0;
        return overdue;
    }

    private void think(TurnRun run, Player player) {
        if (run.isUntrusted()) {
            pool.run(player.rowId(), run);
        } else {
            run.step();
        }
    }

    private <T> T commit(UUID id, Change<T> change, Consumer<TurnRun> thinker) {
        TurnRun thought = null;
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            try {
                Committed<T> committed = attempt(id, change, thought);
                if (committed.published() != null) {
                    spectating.announce(committed.published());
                }
                return committed.result();
            } catch (TurnCloser.NeedsThought needed) {
                thought = needed.run;
                thinker.accept(thought);
            }
        }
        throw tooManyChanges();
    }

    private <T> Committed<T> attempt(UUID id, Change<T> change, @Nullable TurnRun thought) {
        return transactions.call(() -> {
            StoredGame game = games.lock(id);
            long version = game.row.version;
            T result = change.apply(game, new TurnCloser(game, moves, thought));
            return new Committed<>(result, game.row.version == version ? null : game.state());
        });
    }

    private static Refusal tooManyChanges() {
        return Refusal.busy("Other requests keep changing this game. Send this one again.");
    }
}
