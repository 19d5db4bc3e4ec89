package dev.botyard.service.evaluations;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** The {@code BOTYARD_EVALUATIONS_*} settings. */
@ConfigMapping(prefix = "botyard.evaluations")
public interface EvaluationSettings {
    /** How many of one player's evaluations may be queued or running. */
    @WithDefault("5")
    int maxUnfinished();

    /** How long a finished evaluation can be read. */
    @WithDefault("7d")
    Duration keepFor();
}
