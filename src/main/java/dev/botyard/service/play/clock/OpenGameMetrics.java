package dev.botyard.service.play.clock;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;

/** What the database knows of all instances' games. It is asked only for a scrape, and at most once in a while. */
@Singleton
class OpenGameMetrics implements MeterBinder {
    private static final Duration KEPT_FOR = Duration.ofSeconds(5);

    private static final WakeUpRepository.Backlog UNKNOWN =
            new WakeUpRepository.Backlog(Double.NaN, Double.NaN, Double.NaN);

    private final WakeUpRepository wakeUps;
    private final Transactions transactions;
    private WakeUpRepository.Backlog backlog = UNKNOWN;
    private Instant staleAt = Instant.MIN;

    OpenGameMetrics(WakeUpRepository wakeUps, Transactions transactions) {
        this.wakeUps = wakeUps;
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

    private synchronized WakeUpRepository.Backlog recent() {
        if (Instant.now().isAfter(staleAt)) {
            try {
                backlog = transactions.areReadOnly() ? UNKNOWN : transactions.call(wakeUps::backlog);
            } catch (Refusal outage) {
                backlog = UNKNOWN;
            }
            staleAt = Instant.now().plus(KEPT_FOR);
        }
        return backlog;
    }
}
