package dev.botyard.testing.process;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A test's temp folder and all that it starts there, cleared away however it ends. Use with @RegisterExtension. */
public final class Sandbox implements BeforeEachCallback, AfterEachCallback {
    private final Deque<AutoCloseable> cleanups = new ArrayDeque<>();
    private Path root;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        root = Files.createTempDirectory("botyard-it-").toRealPath();
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwxr-xr-x"));
        cleanups.push(() -> PathUtils.deleteDirectory(root));
        cleanups.push(this::killPostgres);
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        while (!cleanups.isEmpty()) {
            try {
                cleanups.pop().close();
            } catch (Exception e) {
                afterEach(context);
                throw e;
            }
        }
    }

    /** The working directory of whatever is launched. */
    public Path root() {
        return root;
    }

    public Path dataFolder() {
        return root.resolve("data");
    }

    /** The packaged service on a free port, with its own PostgreSQL in {@link #dataFolder()}. */
    public Launch service() {
        if (Files.notExists(dataFolder())) {
            UsedDataFolder.copyTo(dataFolder());
        }
        return newInstallation();
    }

    /** The same, but the service has yet to make that folder. */
    public Launch newInstallation() {
        return launch(PackagedService.command());
    }

    /** The same for another build's {@code quarkus-app} folder. */
    public Launch service(Path application) {
        return launch(PackagedService.command(application));
    }

    public Launch launch(List<String> command) {
        return new Launch(this, command)
                .with("BOTYARD_DATA_DIR", dataFolder().toString())
                .with("QUARKUS_HTTP_PORT", "0");
    }

    public <T extends AutoCloseable> T closeAfterwards(T resource) {
        cleanups.push(resource);
        return resource;
    }

    /** Every live process of a PostgreSQL that a service unpacked in this sandbox. */
    public List<ProcessHandle> postgres() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().command().orElse("").startsWith(root + "/"))
                .toList();
    }

    /** kill -9 of the server and all its backends. */
    public void killPostgres() {
        await().pollDelay(Duration.ZERO).until(() -> {
            List<ProcessHandle> alive = postgres();
            alive.forEach(ProcessHandle::destroyForcibly);
            return alive.isEmpty();
        });
    }

    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
