package dev.botyard.service.play.clock;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.turns.GameChanges;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jboss.logging.Logger;

/**
 * Runs overdue turns and ends abandoned games, with no client connected. All that it must remember is in the database.
 * House bots and scripts think on threads of their own, so that no other game's deadline waits for them.
 */
@Singleton
public class GameClock {
    private static final Logger LOG = Logger.getLogger(GameClock.class);
    private static final int THREADS = 2;
    private static final int BATCH = 20;
    private static final Duration PAUSE = Duration.ofMillis(200);

    private final WakeUpRepository wakeUps;
    private final GameChanges changes;
    private final Transactions transactions;
    private final Housekeeping housekeeping;
    private final ThinkingQueue queue = new ThinkingQueue();
    private final BackgroundLoop clock = new BackgroundLoop("game-clock", PAUSE, this::tick);
    private final BackgroundLoop thinkers = new BackgroundLoop("house-bots", PAUSE, this::think);

    GameClock(WakeUpRepository wakeUps, GameChanges changes, Transactions transactions, Housekeeping housekeeping) {
        this.wakeUps = wakeUps;
        this.changes = changes;
        this.transactions = transactions;
        this.housekeeping = housekeeping;
    }

    /** Whether the clock keeps failing at any of these games. It runs in the caller's transaction. */
    public boolean anyParked(Collection<UUID> ids) {
        return wakeUps.anyParked(ids);
    }

    @Scheduled(every = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    public void retryParked() {
        housekeeping.run("game-retries", () -> {
            transactions.run(wakeUps::retryCompetitive);
            return false;
        });
    }

    private boolean tick() {
        List<UUID> due = transactions.call(() -> wakeUps.claim(BATCH));
        for (UUID id : due) {
            if (!queue.holds(id)) {
                guarded(
                        id,
                        () -> changes.catchUpUnlessSlow(id).ifPresent(hostId -> {
                            queue.add(new ThinkingQueue.Entry(id, hostId));
                            thinkers.wake();
                        }));
            }
        }
        return !due.isEmpty();
    }

    private boolean think() {
        Optional<ThinkingQueue.Entry> next = queue.take();
        next.ifPresent(entry -> {
            long start = System.nanoTime();
            try {
                guarded(entry.game(), () -> changes.catchUp(entry.game()));
            } finally {
                queue.finish(entry, System.nanoTime() - start);
            }
            // In a game that awaits nobody, the next turn is due at once.
            clock.wake();
        });
        return next.isPresent();
    }

    private void guarded(UUID id, Runnable catchUp) {
        try {
            catchUp.run();
        } catch (Refusal passing) {
            // An outage is not the game's fault: its claim runs out and it comes due again.
            LOG.debugf("Game %s must wait: %s", id, passing.detail());
        } catch (RuntimeException failure) {
            LOG.errorf(failure, "The clock could not move game %s on", id);
            transactions.run(() -> wakeUps.backOff(id));
        }
    }

    void start(@Observes StartupEvent event, ComputePool pool) {
        clock.start(THREADS);
        thinkers.start(Math.min(THREADS, pool.threads()));
    }

    void stop(@Observes ShutdownEvent event) {
        clock.stop();
        thinkers.stop();
    }
}
