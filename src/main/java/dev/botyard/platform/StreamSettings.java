package dev.botyard.platform;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;

/** The {@code BOTYARD_STREAMS_*} settings. */
@ConfigMapping(prefix = "botyard.streams")
public interface StreamSettings {
    /** How often a stream shows that it is alive. */
    @WithDefault("10s")
    Duration heartbeat();

    /** How long the reader of a stream, or of any other answer, may take nothing of what waits for it. */
    @WithDefault("30s")
    Duration patience();
}
