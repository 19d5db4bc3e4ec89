package dev.botyard.testing.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A running Botyard, seen from outside. Start one with {@link Sandbox#service()}. */
public final class ServiceProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(120);
    private static final Pattern READY = Pattern.compile("Botyard is ready at (\\S+)[^\\n]*\\n.*\\n");

    private final Process process;
    private final Path output;

    ServiceProcess(Process process, Path output) {
        this.process = process;
        this.output = output;
    }

    public ServiceProcess awaitReady() {
        await().atMost(PATIENCE)
                .until(() -> !process.isAlive() || READY.matcher(output()).find());
        assertThat(output()).containsPattern(READY);
        return this;
    }

    /** The address that the service printed, with no slash at the end. */
    public URI baseUrl() {
        return URI.create(
                READY.matcher(output()).results().findFirst().orElseThrow().group(1));
    }

    /** Standard output and error so far. */
    public String output() {
        try {
            return new String(Files.readAllBytes(output), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGTERM, then waits for the end. */
    public void terminate() {
        process.destroy();
        awaitExit();
    }

    /** Ctrl-C, which signals the whole process group. Needs {@link Launch#asForegroundJob()}. */
    public void interrupt() throws IOException {
        Process kill = new ProcessBuilder("sh", "-c", "kill -INT -" + process.pid()).start();
        assertThat(kill.onExit().join().exitValue()).isZero();
        awaitExit();
    }

    /** kill -9 of the JVM alone. */
    public void kill() {
        killWith(List.of());
    }

    /** kill -9 of the JVM and, in the same moment, of others such as {@link Sandbox#postgres()}. */
    public void killWith(List<ProcessHandle> others) {
        process.destroyForcibly();
        others.forEach(ProcessHandle::destroyForcibly);
        awaitExit();
    }

    public int awaitExit() {
        return process.onExit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    @Override
    public void close() {
        kill();
    }
}
