package dev.botyard.platform.waiting;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** {@code BOTYARD_GAMES_MAX_WAITERS}, which covers waiters of every kind. */
@ConfigMapping(prefix = "botyard.games")
public interface WaitingSettings {
    /** How many long polls and streams one instance holds at once. */
    @WithDefault("10000")
    int maxWaiters();
}
