package dev.botyard.platform.postgres;

import dev.botyard.platform.startup.StartupFailure;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the data folder is: where the user said, or where their system keeps a program's data. */
final class DataLocation {
    private DataLocation() {}

    static Path of(Optional<String> configured) {
        try {
            return of(configured, System.getProperty("os.name"), System.getenv());
        } catch (InvalidPathException e) {
            throw new StartupFailure(
                    "The data folder's name cannot be used here: " + e.getMessage(),
                    "Use a UTF-8 locale (LC_ALL=C.UTF-8), or set BOTYARD_DATA_DIR to a folder with a plain name.");
        }
    }

    static Path of(Optional<String> configured, String system, Map<String, String> environment) {
        return configured
                .map(name -> name.startsWith("~/") ? home(environment).resolve(name.substring(2)) : Path.of(name))
                .orElseGet(() -> userData(system, environment).resolve("botyard"))
                .toAbsolutePath();
    }

    private static Path userData(String system, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return absolute(environment.get("LOCALAPPDATA"))
                    .orElseGet(() -> home(environment).resolve("AppData/Local"));
        }
        String usual = system.startsWith("Mac") ? "Library/Application Support" : ".local/share";
        return absolute(environment.get("XDG_DATA_HOME"))
                .orElseGet(() -> home(environment).resolve(usual));
    }

    private static Path home(Map<String, String> environment) {
        return absolute(environment.get("HOME")).orElseGet(() -> Path.of(System.getProperty("user.home")));
    }

    private static Optional<Path> absolute(@Nullable String name) {
        return Optional.ofNullable(name).map(Path::of).filter(Path::isAbsolute);
    }
}
