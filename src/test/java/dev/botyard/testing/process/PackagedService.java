package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The application as it is shipped: a copy outside the checkout, which any user can read. */
public final class PackagedService {
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    public static final Path FOLDER = copy();

    private PackagedService() {}

    static List<String> command() {
        return command(FOLDER);
    }

    /** These processes are too short-lived for the optimising compiler to pay. Other tests verify the same classes. */
    static List<String> command(Path application) {
        return List.of(
                JAVA.toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-PrintWarnings",
                "-Xverify:none",
                "-XX:SharedArchiveFile=" + application.resolve("classes.jsa"),
                "-jar",
                application.resolve("quarkus-run.jar").toString());
    }

    /** As {@code ./run} does. It takes a second or more off each start. */
    private static void archiveClasses(Path application) throws IOException {
        Process script =
                new ProcessBuilder("src/main/jvm/archive-classes", JAVA.toString(), application.toString()).start();
        assertThat(script.onExit().join().exitValue()).as("archive-classes").isZero();
    }

    private static Path copy() {
        try {
            Path copy = Files.createTempDirectory("botyard-app-");
            PathUtils.copyDirectory(Path.of("target", "quarkus-app"), copy);
            archiveClasses(copy);
            try (var files = Files.walk(copy)) {
                for (Path file : files.toList()) {
                    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
                    file.toFile().deleteOnExit();
                }
            }
            return copy;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
