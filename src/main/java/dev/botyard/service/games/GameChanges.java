package dev.botyard.service.games;

import dev.botyard.engine.Ending;
import dev.botyard.platform.ComputePool;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Transactions;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.StorageAllowance;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one way to change a stored game: one transaction under its lock, answered only once committed. */
@Singleton
class GameChanges {
    /** Past its few detours, a change starts again only when another got through, so only a flood uses these up. */
    private static final int MOST_ATTEMPTS = 100;

    /** A change may be tried more than once, and only its last try is committed. */
    @FunctionalInterface
    interface Change<T> {
        T apply(StoredGame game, TurnCloser turns);
    }

    private record Committed<T>(T result, @Nullable GameState published, TurnMetrics.Tally tally) {}

    private final GameRepository games;
    private final MoveRepository moves;
    private final Endings endings;
    private final Transactions transactions;
    private final ComputePool pool;
    private final Spectating spectating;
    private final TurnMetrics metrics;
    private final StorageAllowance allowance;

    GameChanges(
            GameRepository games,
            MoveRepository moves,
            Endings endings,
            Transactions transactions,
            ComputePool pool,
            Spectating spectating,
            TurnMetrics metrics,
            StorageAllowance allowance) {
        this.games = games;
        this.moves = moves;
        this.endings = endings;
        this.transactions = transactions;
        this.pool = pool;
        this.spectating = spectating;
        this.metrics = metrics;
        this.allowance = allowance;
    }

    /** Makes a player's change. What the clock owes the game commits first and apart, so a refusal cannot undo it. */
    <T> T make(UUID id, Player player, Change<T> change) {
        Consumer<TurnRun> thinker = run -> think(run, player);
        return commit(id, player, new TurnCloser(moves, thinker), (game, turns) -> {
            // A request that came in time stays in time, however long the house bot thought.
            if (game.hasPassed(game.due()) && !turns.hasThought(game)) {
                throw new Detour(() -> commit(id, null, new TurnCloser(moves, thinker), GameChanges::settle));
            }
            return change.apply(game, turns);
        });
    }

    /** Does what the clock owes a game, if anything, and sets when to look at it next. */
    void catchUp(UUID id) {
        commit(id, null, new TurnCloser(moves, TurnRun::step), GameChanges::settle);
    }

    /** As {@link #catchUp}, unless a house bot would have to think. Then it changes nothing, and gives the host's id. */
    Optional<Long> catchUpUnlessSlow(UUID id) {
        return commit(id, null, new TurnCloser(moves, TurnRun::step), (game, turns) -> {
            if (game.hasPassed(game.row.deadline) && game.hasHouseBot()) {
                return Optional.of(game.row.hostId);
            }
            settle(game, turns);
            return Optional.empty();
        });
    }

    private static boolean settle(StoredGame game, TurnCloser turns) {
        boolean overdue = game.hasPassed(game.due());
        if (game.isAbandoned()) {
            game.end(Ending.of("abandoned"));
        } else if (game.hasPassed(game.row.deadline)) {
            turns.close(game, 1);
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
            pool.runBrief(player.rowId(), run);
        }
    }

    /** With no player, the change is the clock's. */
    private <T> T commit(UUID id, @Nullable Player player, TurnCloser turns, Change<T> change) {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            try {
                Committed<T> committed = transactions.call(() -> attempt(id, player, turns, change));
                if (committed.published() != null) {
                    spectating.announce(committed.published());
                }
                metrics.count(committed.tally());
                return committed.result();
            } catch (Detour detour) {
                detour.errand.run();
            }
        }
        throw Refusal.busy("Other requests keep changing this game. Send this one again.");
    }

    private <T> Committed<T> attempt(UUID id, @Nullable Player player, TurnCloser turns, Change<T> change) {
        StoredGame game = games.lock(id);
        long version = game.row.version;
        TurnMetrics.Tally tally = new TurnMetrics.Tally(game);
        long bytes = game.storedBytes();
        T result = games.change(game, () -> change.apply(game, turns));
        charge(game, player, game.storedBytes() - bytes);
        endings.tellIfOver(game);
        return new Committed<>(result, game.row.version == version ? null : game.state(), tally);
    }

    private void charge(StoredGame game, @Nullable Player player, long growth) {
        if (player == null) {
            allowance.count(game.row.hostId, growth);
        } else if (game.seats.size() > 1) {
            allowance.overdraw(player, growth);
        } else {
            allowance.spend(player, growth);
        }
    }
}
