package dev.botyard.service.games;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Transactions;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;

/** Counts the games that were ended, during an upgrade, by an instance which knows nothing of competitions. */
@Singleton
class EndingSweeper {
    private final GameRepository games;
    private final Endings endings;
    private final Transactions transactions;
    private final AwaitedEndingRepository awaited;
    private final BackgroundLoop loop = new BackgroundLoop("ending-sweeper", Duration.ofSeconds(2), this::sweep);

    EndingSweeper(GameRepository games, Endings endings, Transactions transactions, AwaitedEndingRepository awaited) {
        this.games = games;
        this.endings = endings;
        this.transactions = transactions;
        this.awaited = awaited;
    }

    private boolean sweep() {
        RuntimeException lastFailure = null;
        for (UUID id : transactions.call(awaited::finished)) {
            try {
                transactions.run(() -> endings.tellIfOver(games.lock(id)));
            } catch (RuntimeException failure) {
                // One game that cannot be counted must not hold up those after it.
                lastFailure = failure;
            }
        }
        if (lastFailure != null) {
            throw lastFailure;
        }
        return false;
    }

    void start(@Observes StartupEvent event) {
        loop.startAmongRequests(1);
    }

    void stop(@Observes ShutdownEvent event) {
        loop.stop();
    }
}
