package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.botyard.engine.text.SourceMessages;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.params.provider.MethodSource;

class InterpreterFuzzTest {
    private static final int[] SENSORS = {3};

    /** The model knows no constants, and no array after {@code and} or {@code or}. */
    private static final Pattern BEYOND_THE_MODEL =
            Pattern.compile("(?s)[Tt]rue|[Ff]alse|north|^(?=.*\\[)(?=.*(and|(?<!f)or))");

    /** The model recurses on the JVM's stack, at most a few frames for each operation. */
    private static final int MOST_MODELLED_OPERATIONS = 1000;

    @MethodSource("dev.botyard.engine.littlepython.syntax.ParserFuzzTest#examples")
    @FuzzTest
    void aScriptRunsAsTheModelSaysAndTheSameAsBytecodeAndWhenStoredBetweenTurns(@NotNull String source) {
        Script script = Runs.compile(source);
        if (!script.errors().isEmpty()) {
            return;
        }
        new TierComparison(Runs.ENVIRONMENT, 0).play(source, 3);
        new TierComparison(TierComparison.WITH_GRID, 0).play(source, 3);
        Interpreter running = new Runs().interpreter;
        TreeWalker model = BEYOND_THE_MODEL.matcher(source).find() ? null : new TreeWalker(source);
        for (int turn = 1; turn <= 3; turn++) {
            Variables before = running.variables();
            long used = running.operationsUsed();
            Interpreter restored = new Runs(before, used).interpreter;

            Object outcome = outcome(running, script, turn);

            assertThat(outcome(restored, script, turn)).isEqualTo(outcome);
            assertThat(globals(restored)).isEqualTo(globals(running));
            assertThat(restored.operationsUsed()).isEqualTo(running.operationsUsed());
            assertThat(running.operationsUsed() - used).isBetween(0L, (long) Limits.OPERATIONS_PER_TURN);
            if (outcome instanceof Diagnostic fault) {
                SourceMessages.assertUsable(fault.code(), fault.detail(), fault.at(), source);
                assertThat(running.variables()).isEqualTo(before);
                return;
            }
            if (model != null && running.operationsUsed() <= MOST_MODELLED_OPERATIONS) {
                assertThat(globals(running)).isEqualTo(model.turn(turn));
                assertThat(running.operationsUsed()).isEqualTo(model.operations);
            }
        }
    }

    private static Object outcome(Interpreter interpreter, Script script, int turn) {
        try {
            return interpreter.run(script, SENSORS, turn);
        } catch (ScriptError error) {
            return error.diagnostic();
        }
    }

    private static Map<String, String> globals(Interpreter interpreter) {
        Map<String, String> globals = new HashMap<>(interpreter.variables().arrays());
        interpreter.variables().numbers().forEach((name, value) -> globals.put(name, value.toString()));
        return globals;
    }
}
