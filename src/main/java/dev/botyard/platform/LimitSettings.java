package dev.botyard.platform;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The {@code BOTYARD_RATE_LIMIT_*} settings. */
@ConfigMapping(prefix = "botyard.rate-limit")
public interface LimitSettings {
    /** False lifts every rate limit and quota. What protects the server's memory and threads stays. */
    @WithDefault("true")
    boolean enabled();
}
