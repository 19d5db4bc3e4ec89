package dev.botyard.games.escape;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.botyard.engine.escape.Escape;
import dev.botyard.engine.escape.ScriptProgram;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Factory Escape with all its house bots. The engine reads no files, so the expert's script is handed to it here. */
public final class HostedEscape {
    /** The build copies it from the project's folder of that name. */
    private static final String EXPERT = "/examples/expert.lp";

    public static final Escape GAME = Escape.withExpert(new ScriptProgram(readExpert()));

    private HostedEscape() {}

    private static String readExpert() {
        try (InputStream source = HostedEscape.class.getResourceAsStream(EXPERT)) {
            return new String(
                    requireNonNull(source, EXPERT + " is not on the class path").readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
