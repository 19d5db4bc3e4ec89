package dev.botyard.service.games;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Transactions;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jboss.logging.Logger;

/** Runs overdue turns and ends abandoned games, with no client connected. Its only state is in the database. */
@Singleton
class GameClock {
    private static final Logger LOG = Logger.getLogger(GameClock.class);
    private static final int THREADS = 2;
    private static final int BATCH = 20;

    private final WakeUpRepository wakeUps;
    private final GameChanges changes;
    private final Transactions transactions;
    private final BackgroundLoop loop = new BackgroundLoop("game-clock", Duration.ofMillis(200), this::tick);

    GameClock(WakeUpRepository wakeUps, GameChanges changes, Transactions transactions) {
        this.wakeUps = wakeUps;
        this.changes = changes;
        this.transactions = transactions;
    }

    private boolean tick() {
        List<UUID> due = transactions.call(() -> wakeUps.claim(BATCH));
        due.forEach(this::wake);
        return !due.isEmpty();
    }

    private void wake(UUID id) {
        try {
            changes.catchUp(id);
        } catch (Refusal passing) {
            // An outage is not the game's fault: its claim runs out and it comes due again.
            LOG.debugf("Game %s must wait: %s", id, passing.detail());
        } catch (RuntimeException failure) {
            LOG.errorf(failure, "The clock could not move game %s on", id);
            transactions.run(() -> wakeUps.backOff(id));
        }
    }

    void start(@Observes StartupEvent event) {
        loop.start(THREADS);
    }

    void stop(@Observes ShutdownEvent event) {
        loop.stop();
    }
}
