package dev.botyard.service.games;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Transactions;
import dev.botyard.platform.startup.StartupFailure;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Removes games some time after they finish, if the operator asks for that, a few in each transaction. */
@Singleton
public class Retention {
    private static final int BATCH = 100;

    /** A bare {@code 30} is read as seconds, and whoever meant days would lose everything. */
    private static final Duration SHORTEST = Duration.ofHours(1);

    private final GameRepository games;
    private final Transactions transactions;
    private @Nullable BackgroundLoop loop;

    Retention(GameRepository games, Transactions transactions) {
        this.games = games;
        this.transactions = transactions;
    }

    private boolean removeSome(Duration age) {
        int removed = transactions.call(() -> games.removeFinished(age, BATCH));
        return removed == BATCH;
    }

    void check(@Observes @Priority(StartupFailure.BEFORE_BACKGROUND_WORK) StartupEvent event, GameSettings settings) {
        settings.removeAfter().ifPresent(age -> requireUnit("BOTYARD_GAMES_REMOVE_AFTER", age));
    }

    /** Refuses to start with a time to keep things that is too short to be meant. */
    public static void requireUnit(String setting, Duration age) {
        if (age.compareTo(SHORTEST) < 0) {
            throw new StartupFailure(setting + " is less than an hour.", "Give it a unit, as in 90d, or unset it.");
        }
    }

    void start(@Observes StartupEvent event, GameSettings settings) {
        settings.removeAfter().ifPresent(age -> {
            loop = new BackgroundLoop("game-remover", Duration.ofMinutes(1), () -> removeSome(age));
            loop.startAmongRequests(1);
        });
    }

    void stop(@Observes ShutdownEvent event) {
        if (loop != null) {
            loop.stop();
        }
    }
}
