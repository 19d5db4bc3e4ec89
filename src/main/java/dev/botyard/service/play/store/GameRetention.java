package dev.botyard.service.play.store;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.startup.StartupFailure;
import dev.botyard.service.play.GameSettings;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Removes games some time after they finish, if the operator asks for that, a few in each transaction. */
@Singleton
public class GameRetention {
    private static final int BATCH = 100;

    /** A bare {@code 30} is read as seconds, and whoever meant days would lose everything. */
    private static final Duration SHORTEST = Duration.ofHours(1);

    private final GameRepository games;
    private final Transactions transactions;
    private final Housekeeping housekeeping;
    private final GameSettings settings;

    GameRetention(GameRepository games, Transactions transactions, Housekeeping housekeeping, GameSettings settings) {
        this.games = games;
        this.transactions = transactions;
        this.housekeeping = housekeeping;
        this.settings = settings;
    }

    private boolean removeSome(Duration age) {
        int removed = transactions.call(() -> games.removeFinished(age, BATCH));
        return removed == BATCH;
    }

    void check(@Observes @Priority(StartupFailure.BEFORE_BACKGROUND_WORK) StartupEvent event) {
        settings.removeAfter().ifPresent(age -> requireUnit("BOTYARD_GAMES_REMOVE_AFTER", age));
    }

    /** Refuses to start with a time to keep things that is too short to be meant. */
    public static void requireUnit(String setting, Duration age) {
        if (age.compareTo(SHORTEST) < 0) {
            throw new StartupFailure(setting + " is less than an hour.", "Give it a unit, as in 90d, or unset it.");
        }
    }

    @Scheduled(every = "1m", concurrentExecution = SKIP)
    void removeOldGames() {
        settings.removeAfter().ifPresent(age -> housekeeping.run("game-remover", () -> removeSome(age)));
    }
}
