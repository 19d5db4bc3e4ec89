package dev.botyard.games.mining;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Trees;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class CandidatesTest extends ApiTest {
    private static final String PATH = "/v1/candidates";

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void eachResultIsWhatASimulationGives(int seat) {
        List<String> candidates = List.of("{source: 'mine; forward'}", "{blocks: []}", "{source: 'loop 4 {forward}'}");
        String reply = "{source: 'forward; mine'}";

        Answer answer = host.post(
                PATH,
                "{type: 'mining', seed: 's', seat: %d, candidates: %s, reply: %s, mining: {%s}}",
                seat,
                candidates,
                reply,
                SMALL_BOARD);

        for (int index = 0; index < candidates.size(); index++) {
            String candidate = candidates.get(index);
            JsonNode robots = host.post(
                            "/v1/simulations",
                            "{type: 'mining', seed: 's', programs: %s, mining: {%s}}",
                            seat == 0 ? List.of(candidate, reply) : List.of(reply, candidate),
                            SMALL_BOARD)
                    .at("/mining/robots");
            answer.is("/results/" + index, "{status: 'active', turn: 2, robots: %s}", robots);
        }
    }

    @Test
    void aPositionGoesBackWithItsChestsForADeeperSearch() {
        JsonNode first = host.post(PATH, """
                {type: 'mining', positions: true, candidates: [{source: 'forward'}],
                 mining: {rules: {turnLimit: 2}, board: ['..?..'], chests: [{x: 2, y: 0, contents: 'mining_boost'}],
                          robots: [{x: 0, y: 0, facing: 'east'}, {x: 4, y: 0, facing: 'west'}]}}""").ok().at("/results/0");

        host.post(
                        PATH,
                        "{type: 'mining', positions: true, candidates: [{source: 'forward'}], turn: %s, mining: %s}",
                        first.get("turn"),
                        first.get("mining"))
                .has("{results: [{status: 'finished', turn: 2, result: {reason: 'turn_limit'}, mining: {chests: []}}]}")
                .is("/results/0/robots/0/effects/0/kind", "'mining_boost'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "b", "c"})
    void positionsThatAreSentBackTurnAfterTurnLeadWhereOneSimulationDoes(String seed) {
        String program = "{source: 'loop 3 { mine; forward }'}";
        String request = "{type: 'mining', positions: true, candidates: [%1$s], reply: %1$s, %2$s}";

        JsonNode result =
                host.post(PATH, request, program, "seed: '" + seed + "'").at("/results/0");
        while (!result.has("result")) {
            String position = "turn: %s, mining: %s".formatted(result.get("turn"), result.get("mining"));
            result = host.post(PATH, request, program, position).at("/results/0");
        }

        host.post("/v1/simulations", "{type: 'mining', seed: '%s', count: 10, programs: [%2$s, %2$s]}", seed, program)
                .has("{turn: %s, result: %s}", result.get("turn"), result.get("result"))
                .is("/mining", "%s", Trees.without(result.get("mining"), "chests"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /type                | type: 'escape', candidates: [{source: 'mine'}]
            /candidates          | type: 'mining'
            /candidates          | type: 'mining', candidates: []
            /candidates/1        | type: 'mining', candidates: [{source: 'mine'}, null]
            /candidates/1/source | type: 'mining', candidates: [{source: 'mine'}, {source: 'fly'}]
            /reply/source        | type: 'mining', candidates: [{source: 'mine'}], reply: {source: 'fly'}
            /seat                | type: 'mining', candidates: [{source: 'mine'}], seat: 2
            """)
    void aFaultIsPointedAt(String pointer, String members) {
        host.post(PATH, "{%s}", members).invalidAt(pointer);
    }

    @Test
    void aThousandCandidatesAreTheMostAndTheAnswerIsBounded() {
        String request = "{type: 'mining', candidates: %s, positions: %s, mining: {%s}}";
        List<String> thousand = Collections.nCopies(1000, "{source: 'mine'}");
        String chests = IntStream.range(0, 256)
                .mapToObj(i -> "{x: %d, y: %d, contents: 'battery_pack'}".formatted(i % 64, 1 + i / 64))
                .collect(Collectors.joining(", "));
        String large =
                "board: ['%s', %s], chests: [%s], robots: [{x: 0, y: 0, facing: 'east'}, {x: 4, y: 0, facing: 'west'}]"
                        .formatted(
                                ".".repeat(64),
                                String.join(", ", Collections.nCopies(4, "'" + "?".repeat(64) + "'")),
                                chests);

        assertThat(host.post(PATH, request, thousand, false, large).ok().at("/results"))
                .hasSize(1000);
        host.post(PATH, request, thousand, true, large).invalidAt("/positions");
        host.post(PATH, request, Collections.nCopies(1001, "{source: 'mine'}"), false, "")
                .invalidAt("/candidates");
    }
}
