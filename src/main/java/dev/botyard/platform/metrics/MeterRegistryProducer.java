package dev.botyard.platform.metrics;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Makes the one {@code MeterRegistry}. Code that is no bean reaches it through Micrometer's static {@link Metrics}. */
@Singleton
public class MeterRegistryProducer {
    /** Loads Micrometer's classes on another core, while the rest of the service starts. */
    public static void warmUp() {
        Runnable use = () -> new PrometheusMeterRegistry(PrometheusConfig.DEFAULT).timer("unused");
        Thread thread = new Thread(use, "metrics-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Produces
    @Singleton
    PrometheusMeterRegistry open() {
        var registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Metrics.addRegistry(registry);
        return registry;
    }

    void close(@Disposes PrometheusMeterRegistry registry) {
        Metrics.removeRegistry(registry);
        registry.close();
    }
}
