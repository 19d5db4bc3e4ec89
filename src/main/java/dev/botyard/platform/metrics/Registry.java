package dev.botyard.platform.metrics;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Makes the one {@code MeterRegistry}. Code that is no bean reaches it through Micrometer's static {@link Metrics}. */
@Singleton
class Registry {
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
