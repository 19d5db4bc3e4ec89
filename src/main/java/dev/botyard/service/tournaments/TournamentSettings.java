package dev.botyard.service.tournaments;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The {@code BOTYARD_ARENA_*} settings. */
@ConfigMapping(prefix = "botyard.arena")
public interface TournamentSettings {
    /** How many games two opponents play. */
    @WithDefault("60")
    int games();

    /** {@link #games}, rounded up to at least one whole pair. */
    default int evenGames() {
        return Math.max(2, games() + games() % 2);
    }
}
