package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import dev.botyard.testing.process.ShellPage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Types the README's shell blocks, in order, and restarts the service where the README does. */
@EnabledOnOs(LINUX)
class ReadmeIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void itsCommandsPlayBothGamesAndFindThemAfterARestart() throws Exception {
        String port = Integer.toString(Sandbox.freePort());
        Launch launch = sandbox.newInstallation().with("QUARKUS_HTTP_PORT", port);
        ShellPage page = ShellPage.of("README.md", port, sandbox.root());
        assertThat(page.blocks()).hasSize(3);

        ServiceProcess first = launch.startReady();
        List<JsonNode> duel = page.type(0);
        List<JsonNode> escape = page.type(1);
        first.terminate();
        launch.startReady();
        JsonNode listed = page.type(2).get(0).path("items");

        assertThat(duel.get(1).path("events")).isNotEmpty();
        assertThat(escape.get(0).path("warnings")).isEmpty();
        assertThat(escape.get(1).at("/result/reason").asText()).isIn("caught", "hit_heap", "turn_limit");
        assertThat(listed)
                .hasSize(2)
                .allSatisfy(game -> assertThat(game.path("status").asText()).isEqualTo("finished"));
        assertThat(listed.get(0).path("id")).isEqualTo(escape.get(1).path("id"));
        assertThat(listed.get(1).path("result")).isEqualTo(duel.get(2).path("result"));
    }
}
