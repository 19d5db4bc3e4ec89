package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A private cluster of Debian's server, with a database that belongs to a user who has no other rights. */
public final class DebianPostgres implements AutoCloseable {
    public static final String PASSWORD = "correct horse battery";

    private final Path bin;
    private final Path folder;
    private final int port;

    private DebianPostgres(Path bin, Path folder, int port) {
        this.bin = bin;
        this.folder = folder;
        this.port = port;
    }

    public static DebianPostgres start(Sandbox sandbox) throws IOException, SQLException {
        Optional<Path> bin = installed();
        Needs.met(bin.isPresent(), "Debian's postgresql package");
        Path folder = OrdinaryUser.folder(sandbox.root().resolve("debian"));
        var server = new DebianPostgres(bin.orElseThrow(), folder, Sandbox.freePort());
        Files.writeString(folder.resolve("password"), PASSWORD);
        folder.resolve("password").toFile().setReadable(true, false);
        server.run("initdb", "-U", "admin", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-sync");
        server.resume();
        sandbox.closeAfterwards(server);
        server.administer("CREATE USER botyard PASSWORD '" + PASSWORD + "'");
        server.administer("CREATE DATABASE botyard OWNER botyard");
        return server;
    }

    /** A second server that follows this one by streaming replication. */
    public DebianPostgres startStandby(Sandbox sandbox) throws IOException {
        var standby =
                new DebianPostgres(bin, OrdinaryUser.folder(sandbox.root().resolve("standby")), Sandbox.freePort());
        standby.run(
                "pg_basebackup",
                "--pgdata=cluster",
                "--write-recovery-conf",
                "--checkpoint=fast",
                "--no-sync",
                "--host=127.0.0.1",
                "--port=" + port,
                "--username=admin");
        standby.resume();
        return sandbox.closeAfterwards(standby);
    }

    public void promote() throws IOException {
        run("pg_ctl", "promote");
    }

    public void administer(String command) throws SQLException {
        try (var admin = DriverManager.getConnection(url("postgres"), "admin", PASSWORD)) {
            admin.createStatement().execute(command);
        }
    }

    /** Stops as in a crash, with no checkpoint. */
    public void crash() throws IOException {
        run("pg_ctl", "stop", "--mode=immediate");
    }

    public void resume() throws IOException {
        run("pg_ctl", "start", "-o", "-h 127.0.0.1 -c unix_socket_directories= -p " + port);
    }

    /** Hangs as a stalled machine does: connections are accepted, and nothing is answered. Closing ends that. */
    public AutoCloseable freeze() throws IOException {
        String postmaster =
                Files.readAllLines(folder.resolve("cluster/postmaster.pid")).get(0);
        signal("STOP", postmaster);
        String children = ProcessHandle.of(Long.parseLong(postmaster))
                .orElseThrow()
                .children()
                .map(child -> Long.toString(child.pid()))
                .collect(Collectors.joining(" "));
        signal("STOP", children);
        return () -> signal("CONT", children + " " + postmaster);
    }

    /** The database as plain SQL that any client can run. */
    public String dump() throws IOException {
        run(
                "pg_dump",
                "--inserts",
                "--rows-per-insert=1000",
                "--no-owner",
                "--file=dump.sql",
                "--host=127.0.0.1",
                "--port=" + port,
                "--username=botyard",
                "botyard");
        // A line that starts with a backslash is a command for psql alone.
        return Files.readString(folder.resolve("dump.sql")).replaceAll("(?m)^\\\\(un)?restrict .*\n", "");
    }

    public int port() {
        return port;
    }

    public String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database;
    }

    /** The settings that point a service at this server. */
    public Map<String, String> environment() {
        return Map.of(
                "QUARKUS_DATASOURCE_JDBC_URL",
                url("botyard"),
                "QUARKUS_DATASOURCE_USERNAME",
                "botyard",
                "QUARKUS_DATASOURCE_PASSWORD",
                PASSWORD);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url("botyard"), "botyard", PASSWORD);
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(folder.resolve("cluster/postmaster.pid"))) {
            crash();
        }
    }

    private static Optional<Path> installed() {
        return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Arrays::stream)
                .map(version -> version.toPath().resolve("bin"))
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .max(Comparator.naturalOrder());
    }

    private static void signal(String signal, String pids) throws IOException {
        Process kill = new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pids).start();
        assertThat(kill.onExit().join().exitValue()).isZero();
    }

    private void run(String program, String... arguments) throws IOException {
        var command = new ArrayList<>(OrdinaryUser.prefix());
        command.add(bin.resolve(program).toString());
        command.addAll(List.of(arguments));
        Path log = Files.createTempFile(folder, program, ".log");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .putAll(Map.of("PGDATA", folder.resolve("cluster").toString(), "LC_ALL", "C", "PGPASSWORD", PASSWORD));
        int status = builder.start().onExit().join().exitValue();
        assertThat(status).as(Files.readString(log)).isZero();
    }
}
