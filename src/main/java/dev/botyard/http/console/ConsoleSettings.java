package dev.botyard.http.console;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The {@code BOTYARD_CONSOLE_*} settings. */
@ConfigMapping(prefix = "botyard.console")
public interface ConsoleSettings {
    @WithDefault("true")
    boolean enabled();
}
