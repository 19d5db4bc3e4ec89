package dev.botyard.platform.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.PgBouncer;
import dev.botyard.testing.process.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real migrations and a later one of the test's own. Each call of {@link #start} stands for an instance. */
@EnabledOnOs(LINUX)
class MigrationsIT {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String LATER = "V1000__later.sql";
    private static final String BUILD =
            "pg_stat_activity where query like 'create index concurrently%' and wait_event = 'virtualxid'";

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private final List<String> log = new CopyOnWriteArrayList<>();
    private DebianPostgres server;
    private Path migrations;
    private String url;

    @BeforeEach
    void startServer() throws Exception {
        server = DebianPostgres.start(sandbox);
        migrations = Files.createDirectory(sandbox.root().resolve("migrations"));
        url = server.url("botyard");
    }

    @ParameterizedTest(name = "through a pooler: {0}")
    @ValueSource(booleans = {false, true})
    void twoInstancesOutwaitADumpAndEveryTimeLimitWhileGamesGoOn(boolean pooled) throws Exception {
        server.administer("alter database botyard set statement_timeout = '1s'");
        server.administer("alter database botyard set default_transaction_isolation = 'repeatable read'");
        if (pooled) {
            url = PgBouncer.start(sandbox, server, "transaction").url();
        }
        CompletableFuture.allOf(start(), start()).join();
        add("alter table seat add later integer; select pg_sleep(1.5);");

        Connection dump = dump();
        var both = CompletableFuture.allOf(start(), start());
        awaitLog(LATER + " is waiting for a lock. Tables are held by process", "(pg_dump)");
        // This read queues behind the migration, and would time out if that did not give way.
        await().pollInterval(Duration.ofMillis(20))
                .atMost(PATIENCE)
                .until(() -> count("pg_locks where not granted") > 0);
        assertThat(count("seat", "set statement_timeout = '20s'")).isZero();
        assertThat(both).isNotDone();
        dump.close();
        both.join();

        assertThat(count("seat where later is null")).isZero();
        assertEachRanOnce();
        assertThat(count("pg_locks where locktype = 'advisory'")).isZero();
    }

    @Test
    void twoInstancesBuildAnIndexConcurrentlyWhileGamesAreWritten() throws Exception {
        start().join();
        add(indexOfTheManual());

        Connection dump = dump();
        var both = CompletableFuture.allOf(start(), start());
        await().atMost(PATIENCE).until(() -> count(BUILD) == 1);
        awaitLog("Waiting for another instance");
        assertThat(count("seat", "set lock_timeout = '20s'; delete from seat")).isZero();
        dump.close();
        both.join();

        assertIndexIsValid();
    }

    @ParameterizedTest
    @CsvSource({"pg_cancel_backend, canceling statement", "pg_terminate_backend, connection has been closed"})
    void theNextStartFinishesAnInterruptedBuild(String interruption, String cause) throws Exception {
        start().join();
        add(indexOfTheManual());
        Connection dump = dump();
        var first = start();
        await().atMost(PATIENCE).until(() -> count(BUILD) == 1);

        server.administer("select " + interruption + "(pid) from " + BUILD);
        assertThatThrownBy(first::join).hasStackTraceContaining(cause);
        assertThat(count("pg_index where not indisvalid")).isOne();
        dump.close();
        start().join();

        assertIndexIsValid();
    }

    @Test
    void aPoolerIsRefusedOnlyWhileAConcurrentBuildIsDue() throws Exception {
        String pooler = PgBouncer.start(sandbox, server, "transaction").url();
        add(indexOfTheManual());

        assertThatThrownBy(start(pooler)::join).hasMessageContainingAll(LATER, "QUARKUS_FLYWAY_JDBC_URL");
        start().join();
        start(pooler).join();

        assertIndexIsValid();
    }

    private static String indexOfTheManual() throws IOException {
        return Files.readString(Path.of("docs/releasing.md")).split("```sql\n|;\n```", -1)[1];
    }

    private void add(String migration) throws IOException {
        Files.writeString(migrations.resolve(LATER), migration);
    }

    private CompletableFuture<Void> start() {
        return start(url);
    }

    private CompletableFuture<Void> start(String address) {
        var login = new Login(
                "QUARKUS_DATASOURCE",
                address,
                Map.of("user", "botyard", "password", DebianPostgres.PASSWORD),
                PATIENCE);
        var flyway = Flyway.configure().locations("classpath:db/migration", "filesystem:" + migrations);
        return CompletableFuture.runAsync(
                        new Migrations(flyway, login, log::add)::run, task -> new Thread(task).start())
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    /** Holds what pg_dump holds: a snapshot, and the weakest lock on a table. */
    private Connection dump() throws SQLException {
        Connection dump = sandbox.closeAfterwards(server.connect());
        dump.createStatement()
                .execute("set application_name = pg_dump; begin isolation level repeatable read; select from seat");
        return dump;
    }

    private void awaitLog(String... words) {
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(String.join("\n", log)).contains(words));
    }

    private void assertIndexIsValid() throws SQLException {
        assertThat(count("pg_index where indexrelid = 'seat_by_score'::regclass and indisvalid"))
                .isOne();
        assertEachRanOnce();
    }

    private void assertEachRanOnce() throws SQLException {
        assertThat(count("flyway_schema_history where version = '1000'")).isOne();
        assertThat(count("flyway_schema_history"))
                .isEqualTo(count("(select distinct version from flyway_schema_history where success) versions"));
    }

    private int count(String rows) throws SQLException {
        return count(rows, "");
    }

    private int count(String rows, String before) throws SQLException {
        try (var connection = server.connect();
                var statement = connection.createStatement()) {
            statement.execute(before);
            var result = statement.executeQuery("select count(*) from " + rows);
            result.next();
            return result.getInt(1);
        }
    }
}
