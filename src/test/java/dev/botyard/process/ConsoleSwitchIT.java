package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.Sandbox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(LINUX)
class ConsoleSwitchIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void switchedOffItLeavesOnlyTheApi() throws Exception {
        Client client = Client.anonymous(
                sandbox.service().with("BOTYARD_CONSOLE_ENABLED", "false").startReady());

        for (String path : List.of("/", "/console/main.js", "/console/vendor/crelt/1.0.6/index.js")) {
            assertThat(client.ask(path).body()).as(path).contains("route_not_found");
        }
        assertThat(client.get("/v1/game-types").path("items")).isNotEmpty();
    }
}
