package dev.botyard.platform.metrics;

import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Waiting;
import io.agroal.api.AgroalDataSource;
import io.agroal.api.AgroalDataSourceMetrics;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import jakarta.inject.Singleton;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** What the pools, the waiters and the JVM count anyway. */
@Singleton
class PlatformMeters implements MeterBinder {
    private final AgroalDataSource database;
    private final Transactions transactions;
    private final ComputePool compute;
    private final Waiting waiting;

    PlatformMeters(AgroalDataSource database, Transactions transactions, ComputePool compute, Waiting waiting) {
        this.database = database;
        this.transactions = transactions;
        this.compute = compute;
        this.waiting = waiting;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        FunctionCounter.builder("botyard.script.operations", compute, ComputePool::effortSpent)
                .register(meters);
        meters.gauge("botyard.compute.pool.requests", compute, ComputePool::requests);
        meters.gauge("botyard.waiters", waiting, Waiting::count);
        meters.gauge("botyard.waiters.limit", waiting, Waiting::capacity);
        FunctionCounter.builder("botyard.database.conflicts", transactions, Transactions::conflicts)
                .register(meters);
        FunctionCounter.builder("botyard.database.disk.full", transactions, Transactions::diskFullErrors)
                .register(meters);
        bindConnections(meters);
        bindJvm(meters);
    }

    private void bindConnections(MeterRegistry meters) {
        AgroalDataSourceMetrics pool = database.getMetrics();
        meters.gauge("botyard.database.pool.active", pool, AgroalDataSourceMetrics::activeCount);
        meters.gauge("botyard.database.pool.idle", pool, AgroalDataSourceMetrics::availableCount);
        Gauge.builder("botyard.database.pool.limit", database.getConfiguration().connectionPoolConfiguration()::maxSize)
                .register(meters);
    }

    private static void bindJvm(MeterRegistry meters) {
        new JvmMemoryMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);
        new FileDescriptorMetrics().bindTo(meters);
        new UptimeMetrics().bindTo(meters);
        // Micrometer's own binder would run a listener after every collection.
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            FunctionCounter.builder("jvm.gc.collection", collector, bean -> bean.getCollectionTime() / 1000.0)
                    .baseUnit("seconds")
                    .tag("gc", collector.getName())
                    .register(meters);
        }
    }
}
