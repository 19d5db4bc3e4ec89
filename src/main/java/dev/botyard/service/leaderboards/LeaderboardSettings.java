package dev.botyard.service.leaderboards;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The {@code BOTYARD_LEADERBOARD_*} settings. */
@ConfigMapping(prefix = "botyard.leaderboard")
public interface LeaderboardSettings {
    /** How many scripts one player may enter in a UTC day. */
    @WithDefault("10")
    int entriesPerDay();
}
