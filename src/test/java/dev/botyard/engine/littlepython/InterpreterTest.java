package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.engine.chance.RandomStream;
import dev.botyard.engine.text.Location;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    @Test
    void globalsOutliveTheirScript() {
        Runs runs = new Runs().run("n = 1 row = [2]").run("other = 3").run("n = n + row[0] row = 4 other = [5]");

        assertThat(runs.numbers()).isEqualTo(Map.of("move", 0L, "n", 3L, "row", 4L));
        assertThat(runs.arrays()).isEqualTo(Map.of("other", "[5]"));
    }

    @Test
    void aFunctionSetsAGlobalThatAnEarlierScriptMade() {
        Runs runs = new Runs().run("old = 0").run("func f() { old = 1 unknown = 1 } f()");

        assertThat(runs.numbers()).isEqualTo(Map.of("move", 0L, "old", 1L));
    }

    @Test
    void aFailedTurnChangesNothing() {
        String source = "n = n + 1 if n is 1 { row = [[0]] } row[0][0] = n if n is 2 { fresh = 1 x = 1 / 0 }";
        Script script = Runs.compile(source);
        Interpreter interpreter = new Runs().interpreter;
        interpreter.run(script, new int[] {3}, 1);
        long used = interpreter.operationsUsed();

        assertThatThrownBy(() -> interpreter.run(script, new int[] {3}, 2)).isInstanceOf(ScriptError.class);

        assertThat(interpreter.variables())
                .isEqualTo(Variables.restore(Map.of("move", 0L, "n", 1L), Map.of("row", "[[1]]")));
        assertThat(interpreter.operationsUsed()).isEqualTo(used);
        assertThat(interpreter.effort()).isGreaterThan(used);
    }

    @Test
    void aFaultInASmallFunctionIsReportedThereAndNotAtItsCall() {
        Diagnostic error = new Runs().failure("func share(n) { return 6 / n }\nx = share(2)\ny = share(0)");

        assertThat(error.at()).isEqualTo(new Location(1, 26));
    }

    @Test
    void aFirstTurnThatFailsLeavesNoVariables() {
        Runs runs = new Runs();
        runs.failure("move = 1 / 0");

        assertThat(runs.interpreter.variables()).isEqualTo(Variables.NONE);
    }

    @Test
    void randDrawsInOrderFromTheTurnsOwnStream() {
        RandomStream second = Runs.CHANCE.stream(2);

        assertThat(new Runs().run("a = rand b = rand", 2).numbers())
                .containsEntry("a", second.below(4_294_967_295L) - 2_147_483_647)
                .containsEntry("b", second.below(4_294_967_295L) - 2_147_483_647);
    }

    @Test
    void aScriptThatDidNotCompileFailsWithItsFirstError() {
        assertThatThrownBy(() -> new Runs().interpreter.run(Runs.compile("x = 1.5"), new int[] {3}, 1))
                .hasMessageContaining("whole numbers");
    }
}
