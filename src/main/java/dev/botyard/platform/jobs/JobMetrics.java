package dev.botyard.platform.jobs;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.inject.Singleton;
import java.util.function.LongSupplier;

/** The queue's length for all instances, and what this one does. */
@Singleton
class JobMetrics implements MeterBinder {
    private final JobRepository jobs;
    private final JobWorkers workers;
    private final Transactions transactions;

    JobMetrics(JobRepository jobs, JobWorkers workers, Transactions transactions) {
        this.jobs = jobs;
        this.workers = workers;
        this.transactions = transactions;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("botyard.jobs.waiting", () -> ask(jobs::countWaiting)).register(meters);
        Gauge.builder("botyard.jobs.parked", () -> ask(jobs::countParked)).register(meters);
        Gauge.builder("botyard.jobs.running", workers::running).register(meters);
        FunctionCounter.builder("botyard.jobs.failures", workers, JobWorkers::failedAttempts)
                .register(meters);
    }

    private double ask(LongSupplier count) {
        try {
            return transactions.call(() -> (double) count.getAsLong());
        } catch (Refusal outage) {
            return Double.NaN;
        }
    }
}
