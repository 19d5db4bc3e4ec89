package dev.botyard.platform.metrics;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.OptionalInt;

/** The {@code BOTYARD_METRICS_*} settings. */
@ConfigMapping(prefix = "botyard.metrics")
public interface MetricsSettings {
    @WithDefault("true")
    boolean enabled();

    /** A port for metrics alone, which takes them off the main one. */
    OptionalInt port();

    @WithDefault("${quarkus.http.host}")
    String host();
}
