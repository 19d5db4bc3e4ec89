package dev.botyard.http.replays;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.botyard.engine.InvalidInput;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Refusal;
import dev.botyard.service.replays.Replay;
import dev.botyard.service.replays.ReplayRuns;
import dev.botyard.testing.Modules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayFuzzTest {
    private static final String MINING = """
            {"format": 1, "type": "mining", "seed": "s", "seats": [{"seat": 0, "score": 0}, {"seat": 1, "score": 0}],
             "start": {"turn": 1, "mining": {"rules": {"turnLimit": 2}, "board": ["..g", "#~."],
                       "robots": [{"x": 0, "y": 0, "facing": "east"}, {"x": 2, "y": 1, "facing": "west"}]}},
             "turns": [{"turn": 1, "seats": [
                 {"seat": 0, "origin": "draft", "score": 0,
                  "program": {"blocks": [{"op": "loop", "times": 2, "body": [{"op": "left"}]}]}},
                 {"seat": 1, "origin": "none", "program": {"blocks": []}, "score": 0}]}],
             "endTurn": 2, "result": {"reason": "resigned", "winner": 1}}""";
    private static final String ESCAPE = """
            {"format": 1, "type": "escape", "seed": "s", "scripts": ["move = east / n; n = 0"], "rerunScripts": true,
             "start": {"turn": 1, "escape": {"player": {"x": 1, "y": 1}, "stairs": {"x": 9, "y": 9},
                                             "robots": [], "variables": {"n": 1}}},
             "turns": [{"turn": 1, "seats": [
                           {"seat": 0, "origin": "draft", "program": {"move": "east"}, "script": 0, "score": 1}]},
                       {"turn": 2, "seats": [{"seat": 0, "origin": "draft", "script": 0, "score": 1}]}],
             "result": {"reason": "script_error", "error": {"code": "division_by_zero"}}}""";

    static List<String> examples() {
        return List.of(MINING, ESCAPE);
    }

    @Test
    void theExamplesAreValid() {
        assertThat(examples())
                .allSatisfy(text -> assertThat(verdict(file(text))).isNull());
    }

    @MethodSource("examples")
    @FuzzTest
    void anyFileIsRefusedWithAReasonOrJudgedAlikeHoweverItIsLaidOut(@NotNull String text) {
        ReplayFile file;
        try {
            file = file(text);
            new ReplayReader(file, Modules.ALL).read();
        } catch (Refusal refusal) {
            assertThat(refusal.kind()).isEqualTo(Refusal.Kind.UNREADABLE);
            return;
        } catch (InvalidInput invalid) {
            invalid.messages().forEach(fault -> assertThat(fault.pointer()).matches("(?s)(/.*)?"));
            return;
        }

        Replay.Difference verdict = verdict(file);

        assertThat(verdict(file(Json.write(file)))).isEqualTo(verdict);
        if (verdict != null) {
            assertThat(verdict.pointer()).startsWith("/");
        }
    }

    private static ReplayFile file(String text) {
        return ReplayFile.in(Modules.body("application/json", text.getBytes(UTF_8)));
    }

    private static Replay.Difference verdict(ReplayFile file) {
        return ReplayRuns.firstDifference(new ReplayReader(file, Modules.ALL).read());
    }
}
