package dev.botyard.service.play.turns;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Program;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.GameWriter;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.play.watching.Spectating;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.StorageAllowance;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one way to change a stored game: one transaction under its lock, answered only once committed. */
@Singleton
public class GameChanges {
    /** Once it is prepared, a change starts again only when another got through, so only a flood uses these up. */
    private static final int MOST_ATTEMPTS = 100;

    /** A change may be attempted more than once. An attempt that is not done is rolled back. */
    @FunctionalInterface
    public interface Change<T> {
        Outcome<T> attempt(StoredGame game, PreparedWork prepared);
    }

    private record Stored<T>(T result, @Nullable GameState published, TurnMetrics.Tally tally) {}

    private final GameRepository games;
    private final TurnCloser turns;
    private final CompetitiveEndings endings;
    private final Reviewer reviewer;
    private final Transactions transactions;
    private final ComputePool pool;
    private final Spectating spectating;
    private final TurnMetrics metrics;
    private final StorageAllowance allowance;

    GameChanges(
            GameRepository games,
            TurnCloser turns,
            CompetitiveEndings endings,
            Reviewer reviewer,
            Transactions transactions,
            ComputePool pool,
            Spectating spectating,
            TurnMetrics metrics,
            StorageAllowance allowance) {
        this.games = games;
        this.turns = turns;
        this.endings = endings;
        this.reviewer = reviewer;
        this.transactions = transactions;
        this.pool = pool;
        this.spectating = spectating;
        this.metrics = metrics;
        this.allowance = allowance;
    }

    /** A player's change. What the clock owes the game commits first and apart, so a refusal cannot undo it. */
    public <T> PendingChange<T> prepare(UUID id, Player player, Change<T> change) {
        Change<T> onTime = (game, prepared) -> {
            // A request that came in time stays in time, however long its turn took to think out.
            if (game.hasPassed(game.due()) && prepared.turnsOf(game).isEmpty()) {
                return new Outcome.CatchUp<>();
            }
            long bytes = game.storedBytes();
            boolean owed = game.row.deadline != null && game.hasAllSubmissions();
            return change.attempt(game, prepared).map(result -> {
                charge(player, game, game.storedBytes() - bytes, owed);
                return result;
            });
        };
        return new PendingChange<>() {
            @Override
            public <R> R commitWith(Function<T, R> lastStep) {
                return make(
                        id,
                        player,
                        (game, prepared) -> onTime.attempt(game, prepared).map(lastStep));
            }
        };
    }

    /** Does what the clock owes a game, if anything, and sets when to look at it next. */
    public void catchUp(UUID id) {
        make(id, null, this::settle);
    }

    /** As {@link #catchUp}, unless a bot or a script must think. Then it changes nothing, and gives the host's id. */
    public Optional<Long> catchUpUnlessSlow(UUID id) {
        return make(
                id,
                null,
                (game, prepared) -> game.hasPassed(game.row.deadline) && game.needsThought()
                        ? Outcome.done(Optional.of(game.row.hostId))
                        : settle(game, prepared).map(settled -> Optional.empty()));
    }

    /** Slow work is done between attempts, with no lock and no connection. With no player, the caller is the clock. */
    private <T> T make(UUID id, @Nullable Player player, Change<T> change) {
        PreparedWork prepared = PreparedWork.NOTHING;
        for (int attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
            Outcome<Stored<T>> outcome = attempt(id, change, prepared);
            if (outcome instanceof Outcome.Done<Stored<T>> done) {
                return announce(done.value());
            } else if (outcome instanceof Outcome.Compile<Stored<T>> compile) {
                Program script = reviewer.accept(requireNonNull(player), "", compile::script, compile.rule());
                prepared = new PreparedWork(script, prepared.turns());
            } else if (outcome instanceof Outcome.Think<Stored<T>> think) {
                play(think.run(), player);
                prepared = new PreparedWork(prepared.script(), think.run());
            } else {
                make(id, player, this::settle);
            }
        }
        throw Refusal.busy("Other requests keep changing this game. Send this one again.");
    }

    private <T> Outcome<Stored<T>> attempt(UUID id, Change<T> change, PreparedWork prepared) {
        return transactions.call(
                () -> {
                    StoredGame game = games.lock(id);
                    long version = game.row.version;
                    GameWriter writer = new GameWriter(game);
                    TurnMetrics.Tally tally = new TurnMetrics.Tally(game);
                    return change.attempt(game, prepared).map(result -> {
                        Stored<T> stored =
                                new Stored<>(result, game.row.version == version ? null : game.state(), tally);
                        games.store(writer, !CompetitiveEndings.isOver(game));
                        endings.tellIfOver(game);
                        return stored;
                    });
                },
                Outcome.Done.class::isInstance);
    }

    private <T> T announce(Stored<T> stored) {
        if (stored.published() != null) {
            spectating.announce(stored.published());
        }
        metrics.count(stored.tally());
        return stored.result();
    }

    private Outcome<StoredGame> settle(StoredGame game, PreparedWork prepared) {
        boolean overdue = game.hasPassed(game.due());
        long bytes = game.storedBytes();
        Outcome<StoredGame> outcome = Outcome.done(game);
        if (game.isAbandoned()) {
            game.end(Ending.of("abandoned"));
        } else if (game.hasPassed(game.row.deadline)) {
            outcome = turns.close(game, Autoplay.turnsDue(game), prepared);
        }
        return outcome.map(settled -> {
            if (overdue) {
                game.publish();
            }
            game.row.wakeAt = game.due();
            game.row.wakeFailures = 0;
            allowance.count(game.row.hostId, game.storedBytes() - bytes);
            return game;
        });
    }

    private void play(TurnRun run, @Nullable Player player) {
        if (player == null) {
            run.step();
        } else if (run.isUntrusted()) {
            pool.run(player.rowId(), run);
        } else {
            pool.runBrief(player.rowId(), run);
        }
    }

    /** A turn that the clock owes is never refused, since the submission that completed it has already committed. */
    private void charge(Player player, StoredGame game, long growth, boolean owed) {
        if (owed) {
            allowance.count(player.rowId(), growth);
        } else if (game.seats.size() > 1) {
            allowance.overdraw(player, growth);
        } else {
            allowance.spend(player, growth);
        }
    }
}
