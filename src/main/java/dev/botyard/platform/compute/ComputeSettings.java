package dev.botyard.platform.compute;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.OptionalInt;

/** The {@code BOTYARD_COMPUTE_*} settings. */
@ConfigMapping(prefix = "botyard.compute")
public interface ComputeSettings {
    /** How many scripts run at once. The default leaves one core to requests and deadlines. */
    OptionalInt threads();

    /** How many requests may run or wait for a turn; one player may have half of them. */
    @WithDefault("128")
    int queue();
}
