package dev.botyard.http.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.Json;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.steps.State;
import dev.botyard.service.steps.Stepper;
import dev.botyard.testing.Modules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StateTextTest {
    private static final Seed SEED = new Seed("s");
    private static final Pattern VALUE = Pattern.compile("-?\\d+|null|\"[^\"]*\"|\\[[^\\[\\]]*]|\\{[^{}]*}");
    private static final List<String> FORGED = List.of(
            "null",
            "-1",
            "0",
            "7",
            "1799",
            "2147483647",
            "-9223372036854775808",
            "\"\"",
            "\"[\"",
            "[]",
            "[null]",
            "[[]]",
            "{}",
            "{\"a\":null}");

    /** A game after its first turn. */
    enum Scene {
        ESCAPE(Modules.ESCAPE, 9, "n = 1 a = [1, [2]]"),
        FAILED_ESCAPE(Modules.ESCAPE, 9, "n = 1 / 0"),
        DUEL(Modules.MINING, 9, "n = 1 a = [1, [2]] program = [forward]"),
        FINISHED_DUEL(Modules.MINING, 1, "program = [forward]");

        private final GameAdapter<?> game;
        private final List<Program> programs;
        private final State state;
        private final StateText text;

        Scene(GameAdapter<?> game, int turnLimit, String script) {
            this.game = game;
            this.programs = Collections.nCopies(game.game().seats(), ((ScriptLanguage) game).fromScript(script));
            this.state = play(new State(SEED, game.start(game.rules(Map.of("turnLimit", turnLimit)), SEED), null));
            this.text = new StateText(game);
        }

        State play(State from) {
            Match match = game.game().resume(from.seed(), from.position());
            match.play(programs, EventSink.NONE);
            return new State(from.seed(), match.position(), match.ending());
        }

        String fields() {
            return StateText.unseal(text.write(state));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aStateIsReadAsItWasWritten(Scene scene) {
        assertThat(scene.text.read(scene.text.write(scene.state))).isEqualTo(scene.state);
    }

    @ParameterizedTest
    @EnumSource
    void anyChangedLetterAndAnyCutIsRefused(Scene scene) {
        String good = scene.text.write(scene.state);
        for (int at = 0; at < good.length(); at++) {
            String changed = good.substring(0, at) + (char) (good.charAt(at) + 1) + good.substring(at + 1);
            for (String bad : List.of(changed, good.substring(0, at))) {
                assertThatThrownBy(() -> scene.text.read(bad))
                        .isInstanceOf(InvalidInput.class)
                        .hasMessageContaining("altered");
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void withAGoodChecksumAnyValueIsRefusedOrCanBePlayedAndShown(Scene scene) {
        String fields = scene.fields();
        List<Boolean> taken = new ArrayList<>();
        for (int at = 0; at < fields.length(); at++) {
            var value = VALUE.matcher(fields).region(at, fields.length());
            if (value.lookingAt()) {
                MatchResult found = value.toMatchResult();
                FORGED.forEach(forged -> taken.add(
                        isTaken(scene, fields.substring(0, found.start()) + forged + fields.substring(found.end()))));
            }
        }
        assertThat(taken).contains(true, false);
    }

    private static boolean isTaken(Scene scene, String fields) {
        State state;
        try {
            state = scene.text.read(StateText.seal(fields));
        } catch (InvalidInput refused) {
            return false;
        }
        State next = state.ending() == null ? scene.play(state) : state;
        assertThat(Json.write(StepsResource.StepView.of(scene.game, new Stepper.Outcome(next, List.of()))))
                .contains(scene.game.type());
        return true;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{},2,1,0,5,6,[7],[],{},{},0]             |
            [{},2,1,0,5,6,[5],[],{},{},0]             | which is taken
            [{},2,1,0,5,6,[1800],[],{},{},0]          | but the floor goes
            [{},301,1,0,5,6,[7],[],{},{},0]           | `turn` must be from 1 to 300
            [{"width":201},2,1,0,5,6,[7],[],{},{},0]  | `width` must be
            [{},2,1,0,5,6,[7],[],{"rand":1},{},0]     | is built in
            [{},2,1,0,5,6,[7],[],{},{},-1]            | `operationsUsed` must be
            """)
    void aForgedPositionIsCheckedAsAPastedOneIs(String position, String fault) {
        String forged = StateText.seal(String.join("\0", "1", "escape", "s", "", position));
        if (fault == null) {
            assertThat(Scene.ESCAPE.text.read(forged).position().turn()).isEqualTo(2);
        } else {
            assertThatThrownBy(() -> Scene.ESCAPE.text.read(forged)).hasMessageContaining(fault);
        }
    }

    @Test
    void theStateOfAnotherGameOrReleaseSaysSo() {
        String fields = Scene.DUEL.fields();
        assertThatThrownBy(() -> Scene.ESCAPE.text.read(StateText.seal(fields)))
                .hasMessageContaining("is of the game `mining`");
        assertThatThrownBy(() -> Scene.DUEL.text.read(StateText.seal("2" + fields.substring(1))))
                .hasMessageContaining("this release");
    }
}
