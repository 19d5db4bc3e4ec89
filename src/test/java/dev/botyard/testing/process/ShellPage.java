package dev.botyard.testing.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;

/** The shell blocks of a page of the docs, to be typed against a service on another port. */
public record ShellPage(List<String> blocks, Path folder) {
    public static ShellPage of(String page, String port, Path folder) throws Exception {
        Needs.met(new ProcessBuilder("sh", "-c", "command -v curl").start().waitFor() == 0, "curl");
        return new ShellPage(CodeBlocks.of(page, "sh", Integer.parseInt(port)), folder);
    }

    /** Runs a block with the variables that earlier ones set, and gives the answers that it printed. */
    public List<JsonNode> type(int block) throws Exception {
        String script = "set -e; touch variables; . ./variables\n" + blocks.get(block)
                + "set | grep -E '^(API|AUTH|JSON|TEXT|TEACHER|CLASS|PUPIL|CONTEST|SEED|APP|DIGGER|DRILLER|GAME)=' > variables";
        Process shell = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        List<JsonNode> answers = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(output)
                .readAll();
        assertThat(answers).noneMatch(answer -> answer.has("detail"), "a problem document");
        return answers;
    }
}
