package dev.botyard.service.games;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.Transactions;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.time.Instant;

/** What the database knows of all instances' games. It is asked only for a scrape, and at most once in a while. */
@Singleton
class OpenGameMetrics implements MeterBinder {
    private static final Duration KEPT_FOR = Duration.ofSeconds(5);

    private record Census(double open, double parked, double overdueSeconds) {
        static final Census UNKNOWN = new Census(Double.NaN, Double.NaN, Double.NaN);
    }

    private final EntityManager entities;
    private final Transactions transactions;
    private Census census = Census.UNKNOWN;
    private Instant staleAt = Instant.MIN;

    OpenGameMetrics(EntityManager entities, Transactions transactions) {
        this.entities = entities;
        this.transactions = transactions;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("botyard.games.open", () -> recent().open()).register(meters);
        Gauge.builder("botyard.games.parked", () -> recent().parked()).register(meters);
        Gauge.builder("botyard.deadline.overdue", () -> recent().overdueSeconds())
                .baseUnit("seconds")
                .register(meters);
    }

    private synchronized Census recent() {
        if (Instant.now().isAfter(staleAt)) {
            try {
                census = transactions.areReadOnly() ? Census.UNKNOWN : transactions.call(this::take);
            } catch (Refusal outage) {
                census = Census.UNKNOWN;
            }
            staleAt = Instant.now().plus(KEPT_FOR);
        }
        return census;
    }

    private Census take() {
        Object[] row = (Object[]) entities.createNativeQuery("""
                select count(*)::float8 as open, (count(*) filter (where wake_at is null))::float8 as parked,
                    greatest(0, extract(epoch from now() - min(deadline) filter (where wake_at is not null)))::float8 as overdue
                from game where status in ('WAITING', 'ACTIVE')""").getSingleResult();
        return new Census((double) row[0], (double) row[1], (double) row[2]);
    }
}
