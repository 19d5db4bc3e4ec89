package dev.botyard.service.contests;

import io.smallrye.config.ConfigMapping;
import java.time.Duration;
import java.util.Optional;

/** The {@code BOTYARD_CONTESTS_*} settings. */
@ConfigMapping(prefix = "botyard.contests")
public interface ContestSettings {
    /** How long a finished contest is kept, with the accounts that its roster made. Without it, for ever. */
    Optional<Duration> removeAfter();
}
