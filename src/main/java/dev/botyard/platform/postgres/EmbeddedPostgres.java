package dev.botyard.platform.postgres;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.startup.StartupFailure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Botyard's own PostgreSQL server: durable, behind a password, and on loopback only. */
final class EmbeddedPostgres implements AutoCloseable {
    /** Stands for no limit on the server's start or a login. Either wait ends by itself if the server dies. */
    static final Duration PATIENCE = Duration.ofDays(1);

    private static final Logger LOG = Logger.getLogger(EmbeddedPostgres.class);
    private static final String HOST = "127.0.0.1";
    private static final String USER = "botyard";
    private static final String CLUSTER = "cluster";
    private static final String PASSWORD = "password";

    /** Given on the command line, where no edit of postgresql.conf overrides them. */
    private static final String SETTINGS = "-c fsync=on -c synchronous_commit=on -c full_page_writes=on"
            + " -c authentication_timeout=10min -c unix_socket_directories= -c listen_addresses=" + HOST;

    private final DataFolder folder;
    private final PostgresBinaries binaries;
    private final Path cluster;
    private final String password;
    private final int port;
    private final BackgroundLoop keeper = new BackgroundLoop("postgres-keeper", Duration.ofSeconds(1), this::revive);
    private Optional<ProcessHandle> postmaster = Optional.empty();
    private boolean closed;

    private EmbeddedPostgres(DataFolder folder) throws IOException {
        this.folder = folder;
        binaries = PostgresBinaries.install(folder);
        OrphanedProcesses.kill(folder);
        if (Files.exists(folder.log())) {
            Files.move(folder.log(), folder.root().resolve("postgres.previous.log"), REPLACE_EXISTING);
        }
        PrivateFiles.createOnce(folder.database(), database -> initialise(binaries, database));
        cluster = folder.database().resolve(CLUSTER);
        password = Files.readString(folder.database().resolve(PASSWORD)).strip();
        port = freePort();
        launch();
    }

    private synchronized void launch() throws IOException {
        Path pidFile = cluster.resolve("postmaster.pid");
        Files.deleteIfExists(pidFile);
        // pg_ctl gives the server a session of its own, so Ctrl-C reaches only Botyard, which stops it last.
        binaries.run(
                "pg_ctl",
                cluster,
                "start",
                "--silent",
                "--timeout=" + PATIENCE.toSeconds(),
                "-o",
                SETTINGS + " -p " + port);
        // Only the first line is sure to be ASCII.
        postmaster = ProcessHandle.of(
                Long.parseLong(Files.readAllLines(pidFile, ISO_8859_1).get(0)));
    }

    /** Starts a server that has died again, on the port that the pool knows. */
    private synchronized boolean revive() {
        if (!closed && postmaster.filter(EmbeddedPostgres::runs).isEmpty()) {
            OrphanedProcesses.kill(folder);
            try {
                launch();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            LOG.warnf(
                    "PostgreSQL had stopped and was started again; see %s. No answered change is lost.", folder.log());
        }
        return false;
    }

    /** A dead process that nobody has reaped counts as alive, but has no program. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    /** Returns once the server accepts connections. */
    static EmbeddedPostgres start(DataFolder folder) {
        try {
            var server = new EmbeddedPostgres(folder);
            server.keeper.start(1);
            return server;
        } catch (IOException e) {
            throw DataFolder.unusable(folder.root(), e);
        }
    }

    Map<String, String> connectionProperties() {
        // The server has no TLS, and the driver would give it only five seconds to say so.
        return Map.of(
                "PGHOST",
                HOST,
                "PGPORT",
                Integer.toString(port),
                "user",
                USER,
                "password",
                password,
                "sslmode",
                "disable");
    }

    @Override
    public void close() {
        keeper.stop();
        shutDown();
    }

    private synchronized void shutDown() {
        closed = true;
        try (folder) {
            try {
                // After a crash of the server, its pid file may name another program.
                if (!OrphanedProcesses.runningFrom(folder.programs()).isEmpty()) {
                    binaries.run("pg_ctl", cluster, "stop", "--silent", "--mode=fast");
                }
            } catch (StartupFailure e) {
                LOG.warnf("PostgreSQL did not stop in good order; see %s. No answered change is lost.", folder.log());
                OrphanedProcesses.kill(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void initialise(PostgresBinaries binaries, Path database) throws IOException {
        Path passwordFile = database.resolve(PASSWORD);
        PrivateFiles.write(
                passwordFile, new ByteArrayInputStream(Secrets.randomHex(192).getBytes(UTF_8)), false);
        binaries.run(
                "initdb",
                database.resolve(CLUSTER),
                "--username=" + USER,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums",
                "--no-instructions");
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
