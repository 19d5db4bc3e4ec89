package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(LINUX)
class ExternalDatabaseIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private DebianPostgres server;
    private Launch launch;

    @BeforeEach
    void startServer() throws Exception {
        server = DebianPostgres.start(sandbox);
        launch = sandbox.newInstallation().with(server.environment());
    }

    @Test
    void aGameIsPlayedOnTheConfiguredServerAndNoOtherStarts() throws Exception {
        var service = launch.startReady();
        var player = Client.register(service);
        String game = player.createGame("""
                {"type": "mining", "seats": [{"player": "me"}, {"bot": "greedy"}]}""");
        player.put(game + "/turns/1/programs/0", "{\"source\": \"forward # café 🤖\"}");
        JsonNode end = player.post(game + "/advance", "{\"count\": 100}");
        assertThat(end.get("status").asText()).isEqualTo("finished");
        service.terminate();

        assertThat(player.at(launch.startReady()).get(game).get("result")).isEqualTo(end.get("result"));
        assertThat(sandbox.dataFolder()).doesNotExist();
        try (var connection = server.connect();
                var rows = connection.createStatement().executeQuery("SELECT count(*) FROM game")) {
            rows.next();
            assertThat(rows.getInt(1)).isOne();
        }
    }

    @Test
    void anOutageIsA503AndTheServiceRecoversByItself() throws Exception {
        var service = launch.startReady();
        var player = Client.register(service);
        String game = player.createGame("{\"type\": \"escape\"}");

        server.crash();
        var refused = player.ask(game);
        assertThat(refused.statusCode()).isEqualTo(503);
        assertThat(refused.headers().firstValue("Retry-After")).contains("1");
        assertThat(refused.body()).contains("database_unavailable");
        assertThat(player.ask("/q/health/ready").statusCode()).isEqualTo(503);
        assertThat(player.ask("/q/health/live").statusCode()).isEqualTo(200);

        server.resume();
        await().atMost(Duration.ofMinutes(1)).until(() -> player.ask(game).statusCode() == 200);
        assertThat(service.output()).contains("The database is not answering: ", "The database answers again");
    }

    @Test
    void commitsWaitForTheDiskEvenWhereTheServerWouldNot() throws Exception {
        server.administer("ALTER DATABASE botyard SET synchronous_commit = off");
        var service = launch.startReady();
        try (var connection = server.connect();
                var statement = connection.createStatement()) {
            statement.execute("ALTER TABLE player ADD setting text DEFAULT current_setting('synchronous_commit')");

            Client.register(service);

            var row = statement.executeQuery("SELECT current_setting('synchronous_commit'), setting FROM player");
            row.next();
            assertThat(List.of(row.getString(1), row.getString(2))).containsExactly("off", "on");
        }
    }

    @Test
    void anEncodingThatCannotHoldAllTextIsNamed() throws Exception {
        server.administer("CREATE DATABASE latin OWNER botyard ENCODING LATIN1 TEMPLATE template0");

        assertThat(launch.with("QUARKUS_DATASOURCE_JDBC_URL", server.url("latin"))
                        .refusal())
                .contains("LATIN1", "--encoding UTF8");
    }

    @Test
    void aWrongPasswordIsNamedButNotShown() throws Exception {
        assertThat(launch.with("QUARKUS_DATASOURCE_PASSWORD", "s3cret").refusal())
                .contains("refused the login", "QUARKUS_DATASOURCE_PASSWORD")
                .doesNotContain("s3cret");
    }

    @Test
    void aMissingDatabaseIsNamed() throws Exception {
        assertThat(launch.with("QUARKUS_DATASOURCE_JDBC_URL", server.url("missing"))
                        .refusal())
                .contains("has no database");
    }

    @Test
    void aDatabaseThatTheUserMayNotChangeIsNamed() throws Exception {
        try (var connection = server.connect()) {
            connection.createStatement().execute("ALTER DATABASE botyard SET default_transaction_read_only = on");
        }

        assertThat(launch.refusal()).contains("refused to set up Botyard's tables", "read-only");
    }
}
