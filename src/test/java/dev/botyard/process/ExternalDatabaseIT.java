package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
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
        launch = sandbox.service().with(server.environment());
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
