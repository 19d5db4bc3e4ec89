package dev.botyard.http.play;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.engine.InvalidInput;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Refusal;
import dev.botyard.testing.Modules;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** From a body's bytes to a game's starting position, with the request that has the most members. */
class RequestFuzzTest {
    private static final String JSON = "application/json";
    private static final ObjectMapper PLAIN = new ObjectMapper();
    private static final String MINING = """
            {"type": "mining", "seed": "s", "turn": 2, "visibility": "public",
             "seats": [{"player": "me", "program": {"blocks": [{"op": "loop", "times": 2, "body": [{"op": "mine"}]}]}},
                       {"bot": "idle"}],
             "mining": {"rules": {"turnLimit": 5}, "board": [".?g", "#~."],
                        "robots": [{"x": 0, "y": 0, "facing": "east"}, {"x": 2, "y": 1, "facing": "west"}]}}""";
    private static final String ESCAPE = """
            {"type": "escape", "seed": "é\\"🤖", "seats": [{"program": {"source": "move = 1"}}],
             "escape": {"rules": {"wrap": false, "width": 9}, "player": {"x": 1, "y": 1}, "stairs": {"x": 2, "y": 2},
                        "robots": [{"x": 3, "y": 3}], "variables": {"n": -1}, "arrays": {"a": "[1, [2]]"}}}""";

    static Stream<Arguments> examples() {
        return Stream.of(MINING, ESCAPE, "{\"type\":\u00a0null, \"tpye\": 1.5e3}")
                .flatMap(text -> Stream.of(
                        Arguments.of(JSON, text.getBytes(UTF_8)),
                        Arguments.of("text/plain; charset=\"utf-16\"", text.getBytes(UTF_16))));
    }

    @MethodSource("examples")
    @FuzzTest
    void anyBodyIsRefusedWithAReasonOrReadWithNothingLost(@NotNull String contentType, byte @NotNull [] bytes)
            throws JsonProcessingException {
        Object sent =
                outcome(() -> Modules.body(contentType, bytes).jsonOrText(ProgramJson.class, ProgramJson::ofSource));
        if (sent instanceof ProgramJson program && program.source() != null) {
            assertThat(program.source()).doesNotContain("\0");
            assertThat(UTF_8.newEncoder().canEncode(program.source())).isTrue();
        }

        Object outcome = read(bytes);
        String text = new String(bytes, UTF_8);
        boolean isPlainUtf8 = Arrays.equals(text.getBytes(UTF_8), bytes) && text.startsWith("{");
        if (isPlainUtf8) {
            assertThat(read(text.getBytes(UTF_16))).isEqualTo(outcome);
        }
        if (outcome instanceof NewGameRequest request) {
            String written = Json.write(request);
            assertThat(read(written.getBytes(UTF_8))).extracting(Json::write).isEqualTo(written);
            if (isPlainUtf8 && text.chars().allMatch(letter -> letter < 127)) {
                assertHolds(PLAIN.readTree(written), PLAIN.readTree(text));
            }
            outcome(() ->
                    GameChoice.of(Modules.ALL, request.type(), request.setups()).open("fuzz", request.turn(), false));
        }
    }

    private static Object read(byte[] bytes) {
        return outcome(() -> Modules.body(JSON, bytes).json(NewGameRequest.class));
    }

    /** The value, or the reasons for a 4xx. Any other exception would be a 500. */
    private static Object outcome(Supplier<?> reader) {
        try {
            return reader.get();
        } catch (Refusal refusal) {
            assertThat(refusal.kind()).isIn(Refusal.Kind.UNREADABLE, Refusal.Kind.UNSUPPORTED_FORMAT);
            return List.of(refusal.code(), refusal.detail());
        } catch (InvalidInput invalid) {
            invalid.messages().forEach(fault -> assertThat(fault.pointer()).matches("(?s)(/.*)?"));
            return invalid.messages();
        }
    }

    /** Each value that a plain parser finds in what was sent is in what was read, with the same type. */
    private static void assertHolds(JsonNode read, JsonNode sent) {
        if (sent.isObject()) {
            sent.properties().forEach(member -> assertHolds(read.path(member.getKey()), member.getValue()));
        } else if (sent.isArray()) {
            assertThat(read.size()).isEqualTo(sent.size());
            for (int index = 0; index < sent.size(); index++) {
                assertHolds(read.path(index), sent.get(index));
            }
        } else if (!sent.isNull()) {
            assertThat((Object) read).isEqualTo(sent);
        }
    }
}
