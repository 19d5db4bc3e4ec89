package dev.botyard.faults;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(LINUX)
class OutageIT {
    private static final int MORE_THAN_THE_POOL = 60;

    /** Far above the time that an answer takes, and far below the socket timeout that it must not wait for. */
    private static final int PATIENCE_SECONDS = 20;

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private DebianPostgres server;
    private Proxy link;
    private ServiceProcess service;
    private Client player;
    private String game;

    @BeforeEach
    void start() throws Exception {
        sandbox.closeAfterwards(threads::shutdownNow);
        server = DebianPostgres.start(sandbox);
        link = sandbox.closeAfterwards(new Proxy(server::port, () -> Proxy.Tap.NONE));
        service = sandbox.service()
                .with(server.environment())
                .with("QUARKUS_DATASOURCE_JDBC_URL", link.jdbcUrl())
                .with("BOTYARD_RATE_LIMIT_ENABLED", "false")
                .startReady();
        player = Client.register(service);
        game = player.createGame("{\"type\": \"escape\", \"seed\": \"outage\"}");
    }

    @Test
    void nobodyWaitsForADatabaseThatIsDownHangsOrIsCutOffAndTheServiceRecovers() throws Exception {
        rideOut("down", () -> {
            server.crash();
            return server::resume;
        });
        rideOut("hanging", server::freeze);
        rideOut("cut off", link::silence);

        assertThat(service.output())
                .contains("The database is not answering: ", "The database answers again")
                .doesNotContain("ERROR", "\tat ");
    }

    @Test
    void sigtermFinishesAnOpenSubmissionReleasesAWaitingClientAndRefusesANewOne() throws Exception {
        JsonNode version = player.get(game).get("version");
        Future<JsonNode> poll = threads.submit(() -> player.get(game + "?wait=60&afterVersion=" + version));
        assertThatThrownBy(() -> poll.get(2, SECONDS)).isInstanceOf(TimeoutException.class);
        try (Connection holder = server.connect()) {
            holder.setAutoCommit(false);
            holder.createStatement().execute("select from game for update");
            Future<JsonNode> submission =
                    threads.submit(() -> player.put(game + "/turns/1/programs/0", "{\"move\": \"stay\"}"));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> isTrue(holder, "select not bool_and(granted) from pg_locks"));

            Future<?> stopping = threads.submit(service::terminate);

            assertThat(poll.get(PATIENCE_SECONDS, SECONDS).get("version")).isEqualTo(version);
            HttpResponse<String> latecomer = player.ask(game);
            assertThat(latecomer.statusCode()).isEqualTo(503);
            assertThat(latecomer.headers().firstValue("Retry-After")).contains("1");
            assertThat(submission).isNotDone();
            holder.commit();
            assertThat(submission.get(PATIENCE_SECONDS, SECONDS).get("version").asLong())
                    .isGreaterThan(version.asLong());
            stopping.get(60, SECONDS);
            assertThat(isTrue(holder, "select count(*) = 1 from move")).isTrue();
        }
        assertThat(service.output()).doesNotContain("WARN", "ERROR");
    }

    private void rideOut(String name, Callable<AutoCloseable> beginOutage) throws Exception {
        try (AutoCloseable outage = beginOutage.call()) {
            Duration first = refuseACrowd();
            Duration later = refuseACrowd();
            System.out.printf("Database %s: a crowd was refused in %s, and the next in %s%n", name, first, later);
            assertThat(player.ask("/q/health/ready").statusCode()).isEqualTo(503);
            assertThat(player.ask("/q/health/live").statusCode()).isEqualTo(200);
        }
        await().atMost(Duration.ofSeconds(40))
                .until(() -> player.ask("/q/health/ready").statusCode() == 200);
        assertThat(player.ask(game).statusCode()).isEqualTo(200);
    }

    private Duration refuseACrowd() throws Exception {
        long start = System.nanoTime();
        Callable<HttpResponse<String>> request = () -> player.ask(game);
        for (var answer :
                threads.invokeAll(Collections.nCopies(MORE_THAN_THE_POOL, request), PATIENCE_SECONDS, SECONDS)) {
            assertThat(answer).as("answered in time").isNotCancelled();
            assertThat(answer.get().statusCode()).isEqualTo(503);
            assertThat(answer.get().headers().firstValue("Retry-After")).contains("1");
            assertThat(answer.get().body()).contains("database_unavailable");
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private static boolean isTrue(Connection connection, String query) throws SQLException {
        try (var row = connection.createStatement().executeQuery(query)) {
            return row.next() && row.getBoolean(1);
        }
    }
}
