package dev.botyard.service.games;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Transactions;
import dev.botyard.platform.startup.StartupFailure;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Removes games some time after they finish, if the operator asks for that, a few in each transaction. */
@Singleton
public class Retention {
    private static final int BATCH = 100;

    /** A bare {@code 30} is read as seconds, and whoever meant days would lose everything. */
    private static final Duration SHORTEST = Duration.ofHours(1);

    /** Ids grow with time, so the scan ends at the first game that is too young, and needs no index of its own. */
    private static final String REMOVE = """
            with cutoff as (select now() - ?1 * interval '1 second' as time)
            delete from game where id in (
                select id from game
                where status = 'FINISHED' and finished_at < (table cutoff) and id < coalesce(
                    (select id from game where created_at >= (table cutoff) order by id limit 1), 9223372036854775807)
                order by id limit ?2 for update skip locked)""";

    private final EntityManager entities;
    private final Transactions transactions;
    private @Nullable BackgroundLoop loop;

    Retention(EntityManager entities, Transactions transactions) {
        this.entities = entities;
        this.transactions = transactions;
    }

    private boolean removeSome(Duration age) {
        int removed = transactions.call(() -> entities.createNativeQuery(REMOVE)
                .setParameter(1, age.toSeconds())
                .setParameter(2, BATCH)
                .executeUpdate());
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
