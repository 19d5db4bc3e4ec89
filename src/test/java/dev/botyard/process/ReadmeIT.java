package dev.botyard.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Types the README's shell blocks, in order, and restarts the service where the README does. */
@EnabledOnOs(LINUX)
class ReadmeIT {
    private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void itsCommandsPlayBothGamesAndFindThemAfterARestart() throws Exception {
        Needs.met(new ProcessBuilder("sh", "-c", "command -v curl").start().waitFor() == 0, "curl");
        String port = Integer.toString(Sandbox.freePort());
        Launch launch = sandbox.service().with("QUARKUS_HTTP_PORT", port);
        List<String> blocks = SHELL_BLOCK
                .matcher(Files.readString(Path.of("README.md")))
                .results()
                .map(block -> block.group(1).replace("localhost:8080", "localhost:" + port))
                .toList();
        assertThat(blocks).hasSize(3);

        ServiceProcess first = launch.startReady();
        List<JsonNode> duel = type(blocks.get(0));
        List<JsonNode> escape = type(blocks.get(1));
        first.terminate();
        launch.startReady();
        JsonNode listed = type(blocks.get(2)).get(0).path("items");

        assertThat(duel.get(1).path("events")).isNotEmpty();
        assertThat(escape.get(0).path("warnings")).isEmpty();
        assertThat(escape.get(1).at("/result/reason").asText()).isIn("caught", "hit_heap", "turn_limit");
        assertThat(listed)
                .hasSize(2)
                .allSatisfy(game -> assertThat(game.path("status").asText()).isEqualTo("finished"));
        assertThat(listed.get(0).path("id")).isEqualTo(escape.get(1).path("id"));
        assertThat(listed.get(1).path("result")).isEqualTo(duel.get(2).path("result"));
    }

    /** Runs a block with the variables that earlier ones set, and gives the answers that it printed. */
    private List<JsonNode> type(String block) throws Exception {
        String script = "set -e; touch variables; . ./variables\n" + block
                + "set | grep -E '^(API|AUTH|JSON|TEXT)=' > variables";
        Process shell = new ProcessBuilder("sh", "-c", script)
                .directory(sandbox.root().toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        List<JsonNode> answers = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(output)
                .readAll();
        assertThat(answers).isNotEmpty().noneMatch(answer -> answer.has("code"), "a problem document");
        return answers;
    }
}
