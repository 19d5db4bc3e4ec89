package dev.botyard.service.play.turns;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.store.AwaitedEndingRepository;
import dev.botyard.service.play.store.GameRepository;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Counts the games that were ended, during an upgrade, by an instance which knows nothing of competitions. */
@Singleton
class EndingSweeper {
    private final GameRepository games;
    private final CompetitiveEndings endings;
    private final Transactions transactions;
    private final AwaitedEndingRepository awaited;
    private final Housekeeping housekeeping;

    EndingSweeper(
            GameRepository games,
            CompetitiveEndings endings,
            Transactions transactions,
            AwaitedEndingRepository awaited,
            Housekeeping housekeeping) {
        this.games = games;
        this.endings = endings;
        this.transactions = transactions;
        this.awaited = awaited;
        this.housekeeping = housekeeping;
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

    @Scheduled(every = "2s", concurrentExecution = SKIP)
    void countMissedEndings() {
        housekeeping.run("ending-sweeper", this::sweep);
    }
}
