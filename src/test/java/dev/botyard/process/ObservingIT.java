package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.OwnDatabase;
import dev.botyard.testing.process.Sandbox;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Plain logs and hidden metrics. .ci/image checks JSON logs and the metrics' own port, as the image sets them. */
@EnabledOnOs(LINUX)
class ObservingIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void aFailuresIdLeadsToItsLinesInTheLogAndMetricsCanBeOff() throws Exception {
        var service = sandbox.service()
                .with("BOTYARD_METRICS_ENABLED", "false")
                .with("QUARKUS_HTTP_ACCESS_LOG_ENABLED", "true")
                .startReady();
        var player = Client.register(service);
        String game = player.createGame("{\"type\": \"mining\"}");
        new OwnDatabase(sandbox.dataFolder()).query("UPDATE game SET type = 'chess' RETURNING id");

        var failed = player.ask(game + "?afterVersion=0");
        assertThat(player.ask("/q/metrics").statusCode()).isEqualTo(404);
        service.terminate();

        String id = failed.headers().firstValue("X-Request-Id").orElseThrow();
        assertThat(failed.body()).contains("internal_error", "\"requestId\":\"" + id + "\"");
        assertThat(service.output().lines().filter(line -> line.contains("[" + id + "]")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("A request failed"),
                        line -> assertThat(line).endsWith("127.0.0.1 GET " + game + " 500"));
    }

    @Test
    void aTakenMetricsPortIsNamed() throws Exception {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(sandbox.service()
                            .with("BOTYARD_METRICS_PORT", Integer.toString(taken.getLocalPort()))
                            .refusal())
                    .contains("The metrics port " + taken.getLocalPort(), "BOTYARD_METRICS_PORT");
        }
        assertThat(sandbox.postgres()).isEmpty();
    }
}
