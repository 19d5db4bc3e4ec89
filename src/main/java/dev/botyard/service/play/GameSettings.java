package dev.botyard.service.play;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;

/** The {@code BOTYARD_GAMES_*} settings. */
@ConfigMapping(prefix = "botyard.games")
public interface GameSettings {
    /** How long a game may go without a change by a player before it ends as abandoned. */
    @WithDefault("7d")
    Duration abandonAfter();

    /** How long a finished game is kept. Without it, for ever. */
    Optional<Duration> removeAfter();
}
