package dev.botyard.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.platform.db.Pooler;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.PgBouncer;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The set-ups of docs/database.md. */
@EnabledOnOs(LINUX)
class DatabaseSetUpsIT {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration PROMISED_HEALING = Duration.ofSeconds(15);
    private static final int GAMES = 6;
    private static final int TURNS = 10;

    private static final String SETTINGS = """
            concat_ws(', ', current_setting('transaction_isolation'), current_setting('synchronous_commit'),
                current_setting('lock_timeout'), current_setting('statement_timeout'),
                current_setting('idle_in_transaction_session_timeout'))""";
    private static final String NEEDED = "read committed, on, 5s, 15s, 30s";
    private static final String DEFAULTS = "repeatable read, off, 0, 0, 0";

    /** Notes the settings of every statement that writes to any table, those of the background loops included. */
    private static final String NOTE_SETTINGS = """
            create schema spy;
            create table spy.seen (name text, settings text);
            create function spy.note() returns trigger language plpgsql as $$
                begin insert into spy.seen values (tg_table_name, %s); return null; end $$;
            """.formatted(SETTINGS);

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private final ExecutorService threads = Executors.newFixedThreadPool(2 * GAMES);
    private DebianPostgres server;

    @BeforeEach
    void startServer() throws Exception {
        sandbox.closeAfterwards(threads::shutdownNow);
        server = DebianPostgres.start(sandbox);
        server.administer("alter database botyard set default_transaction_isolation = 'repeatable read'");
        server.administer("alter database botyard set synchronous_commit = off");
    }

    @Test
    void theServersDefaultsDoNotMatterAndAReadOnlySpellHeals() throws Exception {
        ServiceProcess service = start(server.url("botyard"));
        playWithTheNeededSettings(service);
        Client anyone = Client.anonymous(service);

        // Sessions keep this default for life, so only new connections see it come or go.
        server.administer("alter database botyard set default_transaction_read_only = on");
        server.administer("select pg_terminate_backend(pid) from pg_stat_activity where usename = 'botyard'");
        awaitReadOnly(service);
        await().atMost(PATIENCE).until(() -> anyone.ask("/q/metrics").body().contains("botyard_games_open NaN"));

        server.administer("alter database botyard reset default_transaction_read_only");
        awaitHealing(service);
        assertThat(service.output()).containsOnlyOnce("The database is read-only, so changes are refused");
    }

    @Test
    void ofSeveralHostsThePrimaryIsFoundAndFollowed() throws Exception {
        DebianPostgres standby = server.startStandby(sandbox);
        ServiceProcess service =
                start("jdbc:postgresql://127.0.0.1:%d,127.0.0.1:%d/botyard".formatted(standby.port(), server.port()));
        Client player = Client.register(service);
        String game = player.createGame("{\"type\": \"escape\"}");
        await().atMost(PATIENCE)
                .ignoreExceptionsInstanceOf(SQLException.class)
                .until(() -> column(standby, "select count(*) from game").equals(List.of("1")));

        server.crash();
        awaitReadOnly(service);
        assertThat(player.get(game).get("turn").asInt()).isOne();

        // The first primary comes back, while the instance's connections are on the standby.
        server.resume();
        awaitHealing(service);

        server.crash();
        awaitReadOnly(service);
        standby.promote();
        awaitHealing(service);
        assertThat(player.put(game + "/turns/1/programs/0", "{\"move\": \"stay\"}")
                        .get("turn")
                        .asInt())
                .isEqualTo(2);
        await().atMost(PATIENCE)
                .until(() -> column(standby, "select 1 from pg_stat_activity where application_name = 'botyard-hints'")
                                .size()
                        == 1);
    }

    @Test
    void throughPgBouncerTheSettingsHoldInEachTransactionAndReachNobodyElse() throws Exception {
        PgBouncer pooler = PgBouncer.start(sandbox, server, "transaction");
        List<String> gameLocks = new CopyOnWriteArrayList<>();
        Proxy link = sandbox.closeAfterwards(new Proxy(pooler::port, () -> new Proxy.Tap() {
            @Override
            public boolean toServer(String bytes) {
                if (bytes.contains("from game where public_id = $1 for no key update")) {
                    gameLocks.add(bytes);
                }
                return true;
            }
        }));
        ServiceProcess service = start(link.jdbcUrl());

        playWithTheNeededSettings(service);
        service.terminate();

        assertThat(gameLocks)
                .as("the settings share the first round trip of a move")
                .hasSizeGreaterThanOrEqualTo(2 * GAMES * TURNS)
                .allSatisfy(bytes -> assertThat(bytes).containsSubsequence("isolation", "lock_timeout", "from game"));
        assertThat(service.output())
                .containsOnlyOnce("BOTYARD_HINTS_ENABLED=false")
                .doesNotContain("ERROR");
        for (int session = 0; session < PgBouncer.SESSIONS; session++) {
            // Its open transaction makes the next neighbour take another session.
            Connection neighbour = sandbox.closeAfterwards(pooler.connect());
            neighbour.setAutoCommit(false);
            assertThat(column(neighbour, "select " + SETTINGS)).containsExactly(DEFAULTS);
            assertThat(column(neighbour, "select pg_listening_channels()")).isEmpty();
        }
        assertThat(column(server, "select pid from pg_locks where locktype = 'advisory'"))
                .isEmpty();
    }

    @Test
    void aPoolerInSessionModeIsKnownToKeepASessionForListening() throws Exception {
        PgBouncer pooler = PgBouncer.start(sandbox, server, "session");
        try (Connection direct = server.connect();
                Connection one = pooler.connect();
                Connection other = pooler.connect()) {
            assertThat(Pooler.adaptTo(direct)).isFalse();
            assertThat(Pooler.adaptTo(one)).isTrue();
            assertThat(Pooler.sharesSessions(one, other)).isFalse();
        }
    }

    private ServiceProcess start(String url) throws IOException {
        return sandbox.service()
                .with(server.environment())
                .with("QUARKUS_DATASOURCE_JDBC_URL", url)
                .with("BOTYARD_RATE_LIMIT_ENABLED", "false")
                .startReady();
    }

    /** Registers 60 players, and has both seats of each game move at once. Any refusal fails. */
    private void playWithTheNeededSettings(ServiceProcess service) throws Exception {
        noteSettings();
        Client player = all(Collections.<Callable<Client>>nCopies(60, () -> Client.register(service)))
                .get(0);
        List<String> games = all(Collections.<Callable<String>>nCopies(GAMES, () -> player.createGame("""
                {"type": "mining", "seats": [{"player": "me"}, {"player": "me"}],
                 "mining": {"rules": {"turnSeconds": 0}}}""")));
        for (int turn = 1; turn <= TURNS; turn++) {
            List<Callable<Object>> moves = new ArrayList<>();
            for (String game : games) {
                String programs = game + "/turns/" + turn + "/programs/";
                moves.add(() -> player.put(programs + 0, "{\"source\": \"left\"}"));
                moves.add(() -> player.put(programs + 1, "{\"source\": \"right\"}"));
            }
            all(moves);
        }

        assertThat(column(server, "select count(*) from move")).containsExactly(Integer.toString(2 * GAMES * TURNS));
        assertThat(column(server, "select distinct name from spy.seen")).contains("player", "game", "move", "job");
        assertThat(column(server, "select distinct settings from spy.seen")).containsExactly(NEEDED);
        assertThat(player.ask("/q/metrics").body()).contains("botyard_database_conflicts_total 0.0");
    }

    private void noteSettings() throws SQLException {
        try (Connection connection = server.connect();
                var statement = connection.createStatement()) {
            statement.execute(NOTE_SETTINGS);
            for (String table : column(connection, "select tablename from pg_tables where schemaname = 'public'")) {
                statement.execute("create trigger note after insert or update or delete on " + table
                        + " execute function spy.note()");
            }
        }
    }

    private static void awaitReadOnly(ServiceProcess service) {
        await().atMost(PATIENCE).untilAsserted(() -> {
            HttpResponse<String> refused = register(service);
            assertThat(refused.statusCode()).isEqualTo(503);
            assertThat(refused.body()).contains("database_unavailable", "takes no changes");
            assertThat(readiness(service)).isEqualTo(503);
        });
    }

    private static void awaitHealing(ServiceProcess service) throws Exception {
        long start = System.nanoTime();
        await().atMost(PROMISED_HEALING)
                .until(() -> readiness(service) == 200 && register(service).statusCode() == 201);
        System.out.printf("Ready and taking changes after %s%n", Duration.ofNanos(System.nanoTime() - start));
        // No connection of the pool is left that would refuse.
        for (int player = 0; player < 20; player++) {
            Client.register(service);
        }
    }

    private static int readiness(ServiceProcess service) throws Exception {
        return Client.anonymous(service).ask("/q/health/ready").statusCode();
    }

    private static HttpResponse<String> register(ServiceProcess service) throws Exception {
        return Client.anonymous(service).exchange("POST", "/v1/players", "{\"name\": \"Player\"}");
    }

    private <T> List<T> all(List<Callable<T>> requests) throws Exception {
        List<T> answers = new ArrayList<>();
        for (Future<T> answer : threads.invokeAll(requests)) {
            answers.add(answer.get());
        }
        return answers;
    }

    private static List<String> column(DebianPostgres server, String query) throws SQLException {
        try (Connection connection = server.connect()) {
            return column(connection, query);
        }
    }

    private static List<String> column(Connection connection, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (var statement = connection.createStatement();
                var rows = statement.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
