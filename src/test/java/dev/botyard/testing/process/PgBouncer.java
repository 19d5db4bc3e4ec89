package dev.botyard.testing.process;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Debian's PgBouncer in front of a server, with its defaults but for the mode. */
public record PgBouncer(int port) {
    /** The sessions that it keeps with the server at most, by default. */
    public static final int SESSIONS = 20;

    private static final Path PROGRAM = Path.of("/usr/sbin/pgbouncer");

    public static PgBouncer start(Sandbox sandbox, DebianPostgres server, String mode) throws IOException {
        Needs.met(Files.isExecutable(PROGRAM), "Debian's pgbouncer package");
        var pooler = new PgBouncer(Sandbox.freePort());
        Path folder = OrdinaryUser.folder(sandbox.root().resolve("pgbouncer-" + mode));
        write(folder.resolve("users"), "\"botyard\" \"" + DebianPostgres.PASSWORD + "\"\n");
        write(folder.resolve("pgbouncer.ini"), """
                [databases]
                botyard = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = users
                pool_mode = %s
                """.formatted(server.port(), pooler.port, mode));
        var command = new ArrayList<>(OrdinaryUser.prefix());
        command.addAll(List.of(PROGRAM.toString(), "pgbouncer.ini"));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        sandbox.closeAfterwards(() -> process.destroyForcibly().waitFor());
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptionsInstanceOf(SQLException.class)
                .untilAsserted(() -> pooler.connect().close());
        return pooler;
    }

    public String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/botyard";
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url() + "?prepareThreshold=0", "botyard", DebianPostgres.PASSWORD);
    }

    private static void write(Path file, String text) throws IOException {
        Files.writeString(file, text).toFile().setReadable(true, false);
    }
}
