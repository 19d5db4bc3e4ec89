package dev.botyard.engine.escape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.engine.Cell;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Review;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Tiers;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the conformance cases of the game and its language straight on the engine, each script in both tiers. */
class EscapeConformanceTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TestFactory
    Stream<DynamicTest> turns() throws IOException {
        return cases("escape-turns", EscapeConformanceTest::playSteps);
    }

    @TestFactory
    Stream<DynamicTest> wholeGames() throws IOException {
        return cases("escape-scripts", EscapeConformanceTest::playScript);
    }

    @TestFactory
    Stream<DynamicTest> generatedScripts() throws IOException {
        return cases("language-generated", EscapeConformanceTest::playScript);
    }

    @TestFactory
    Stream<DynamicTest> languageRules() throws IOException {
        return cases("language-rules", given -> {
            if (given.has("expect")) {
                playScript(given);
            } else {
                review(given);
            }
        });
    }

    private static Stream<DynamicTest> cases(String file, Consumer<JsonNode> check) throws IOException {
        try (InputStream lines =
                EscapeConformanceTest.class.getResourceAsStream("/conformance/cases/" + file + ".jsonl")) {
            List<JsonNode> cases =
                    JSON.readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll();
            assertThat(cases).isNotEmpty();
            return cases.stream().map(given -> dynamicTest(given.get("name").asText(), () -> check.accept(given)));
        }
    }

    private static void playSteps(JsonNode given) {
        JsonNode escape = given.at("/game/escape");
        Seed seed = new Seed(given.at("/game/seed").asText());
        EscapeSetup setup = new EscapeSetup(
                rules(escape.get("rules")),
                given.get("game").path("turn").asInt(1),
                JSON.convertValue(escape.get("level"), Integer.class),
                JSON.convertValue(escape.get("score"), Integer.class),
                JSON.convertValue(escape.get("player"), Cell.class),
                JSON.convertValue(escape.get("stairs"), Cell.class),
                cells(escape.path("robots")),
                cells(escape.path("heaps")),
                Map.of(),
                Map.of());
        Match match = Escape.GAME.resume(seed, setup.start(seed));
        for (JsonNode step : given.get("steps")) {
            match.play(
                    List.of(Words.constant(
                            Move.class, step.at("/programs/0/move").asText())),
                    EventSink.NONE);
            expect(step.get("expect"), snapshot(match), "");
        }
    }

    private static void playScript(JsonNode given) {
        ScriptProgram script = new ScriptProgram(given.get("source").asText());
        assertThat(script.review().errors()).isEmpty();
        Tiers.interpreted(script.script());
        playScript(given, script);
        Tiers.compiled(script.script());
        playScript(given, script);
    }

    private static void playScript(JsonNode given, ScriptProgram script) {
        Seed seed = new Seed(given.get("name").asText());
        Match match = Escape.GAME.resume(
                seed, EscapeSetup.of(rules(given.get("rules"))).start(seed));
        for (int turn = 0; turn < given.get("turns").asInt() && match.ending() == null; turn++) {
            match.play(List.of(script), EventSink.NONE);
        }
        expect(given.get("expect"), snapshot(match), "");
    }

    private static void review(JsonNode given) {
        Review review = EscapeRules.DEFAULT.reviewSubmission(
                new ScriptProgram(given.get("source").asText()));
        boolean valid = given.has("warningLine");
        assertThat(review.valid()).isEqualTo(valid);
        assertThat(valid ? review.warnings() : review.errors()).anySatisfy(message -> {
            assertThat(message.at().line())
                    .isEqualTo(given.get(valid ? "warningLine" : "errorLine").asInt());
            if (given.has("column")) {
                assertThat(message.at().column()).isEqualTo(given.get("column").asInt());
            }
            if (given.has("mentions")) {
                String word = Pattern.quote(given.get("mentions").asText());
                assertThat(message.detail()).containsPattern("(?<![A-Za-z])" + word + "(?![A-Za-z])");
            }
        });
    }

    private static JsonNode snapshot(Match match) {
        EscapePosition position = (EscapePosition) match.position();
        Map<String, Object> snapshot = new HashMap<>();
        snapshot.put("status", match.ending() == null ? "active" : "finished");
        snapshot.put("turn", match.turn());
        snapshot.put(
                "escape",
                Map.of(
                        "score", position.score(),
                        "level", position.level(),
                        "player", position.player(),
                        "stairs", position.stairs(),
                        "robots", position.robots(),
                        "heaps", position.heaps(),
                        "sensors", position.sensors(),
                        "variables", position.variables().numbers(),
                        "arrays", position.variables().arrays()));
        if (match.ending() != null) {
            Message error = match.ending().error();
            snapshot.put("result", Map.of("reason", match.ending().reason(), "error", error == null ? "" : error.at()));
        }
        return JSON.valueToTree(snapshot);
    }

    /** Every member that is expected must be there. The only lists are of cells, in any order. */
    private static void expect(JsonNode expected, JsonNode actual, String at) {
        if (expected.isObject()) {
            assertThat(actual.isObject()).as(at).isTrue();
            expected.properties()
                    .forEach(member ->
                            expect(member.getValue(), actual.path(member.getKey()), at + "/" + member.getKey()));
        } else if (expected.isArray()) {
            assertThat(cells(actual)).as(at).containsExactlyInAnyOrderElementsOf(cells(expected));
        } else {
            assertThat(actual.asText()).as(at).isEqualTo(expected.asText());
        }
    }

    private static EscapeRules rules(JsonNode given) {
        return EscapeRules.of(JSON.convertValue(given, new TypeReference<Map<String, Object>>() {}));
    }

    private static List<Cell> cells(JsonNode list) {
        List<Cell> cells = new ArrayList<>();
        list.forEach(cell -> cells.add(JSON.convertValue(cell, Cell.class)));
        return cells;
    }
}
