package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;

/** One game played twice, by the interpreter and by bytecode. After each turn, all that can be seen must be the same. */
final class TierComparison {
    static final Environment WITH_GRID =
            Environment.withGrid(List.of("level"), "board", Map.of("north", 119L), "move", Map.of());

    private static final int[][] GRID = {{1, 2, 3}, {4, 0, 6}};

    /** Those that succeeded. */
    int turns;
    /** Those of them that bytecode played to their end. */
    int turnsInBytecode;

    private final Environment environment;
    private final Interpreter interpreting;
    private final Interpreter compiling;
    private int turn;

    private record Seen(
            Object outcome, Map<String, Long> numbers, Map<String, String> arrays, long used, long effort) {}

    TierComparison(Environment environment, long operationsUsed) {
        this.environment = environment;
        this.interpreting = new Interpreter(Variables.NONE, operationsUsed, Runs.CHANCE);
        this.compiling = new Interpreter(Variables.NONE, operationsUsed, Runs.CHANCE);
    }

    /** Goes on with the globals that earlier scripts left. */
    TierComparison play(String source, int turnCount) {
        Script interpreted = Script.compile(source, environment);
        assertThat(interpreted.errors()).as(source).isEmpty();
        Tiers.interpreted(interpreted);
        Script compiled = Tiers.compiled(Script.compile(source, environment));
        for (int i = 0; i < turnCount; i++) {
            turn++;
            Seen expected = playTurn(interpreting, interpreted);
            assertThat(playTurn(compiling, compiled))
                    .as(() -> "turn " + turn + " of\n" + source)
                    .isEqualTo(expected);
            turns += expected.outcome() instanceof Diagnostic ? 0 : 1;
            turnsInBytecode += Tiers.hasBytecode(compiled) && compiling.stayedInBytecode() ? 1 : 0;
        }
        return this;
    }

    long operationsUsed() {
        return interpreting.operationsUsed();
    }

    private Seen playTurn(Interpreter interpreter, Script script) {
        int[] sensors = {turn % 4};
        Object outcome;
        try {
            outcome = environment.names.usesArrays()
                    ? interpreter.runOnGrid(script, sensors, GRID, turn)
                    : interpreter.run(script, sensors, turn);
        } catch (ScriptError error) {
            outcome = error.diagnostic();
        }
        Variables variables = interpreter.variables();
        return new Seen(
                outcome, variables.numbers(), variables.arrays(), interpreter.operationsUsed(), interpreter.effort());
    }
}
