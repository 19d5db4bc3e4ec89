package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.botyard.engine.chance.Key;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.text.Spelling;
import java.util.List;
import java.util.Map;

/** A game of nothing but scripts, with one sensor, {@code level}, which reads 3. */
public final class Runs {
    static final Environment ENVIRONMENT = new Environment(List.of("level"), Map.of("north", 119L), "move", Map.of());
    static final Key CHANCE = new Seed("runs").key("script");

    public final Interpreter interpreter;
    private int turn = 1;

    public Runs() {
        this(Variables.NONE, 0);
    }

    public Runs(Variables variables, long operationsUsed) {
        interpreter = new Interpreter(variables, operationsUsed, CHANCE);
    }

    public static Script compile(String source) {
        return Script.compile(source, ENVIRONMENT);
    }

    public Runs run(String source) {
        return run(source, 1);
    }

    public Runs run(String source, int turns) {
        Script script = compile(source);
        assertThat(script.errors()).isEmpty();
        for (int i = 0; i < turns; i++) {
            interpreter.run(script, new int[] {3}, turn++);
        }
        return this;
    }

    public Diagnostic failure(String source) {
        ScriptError error = catchThrowableOfType(ScriptError.class, () -> run(source));
        assertThat(error).as("the error of " + Spelling.quote(source)).isNotNull();
        return error.diagnostic();
    }

    Map<String, Long> numbers() {
        return interpreter.variables().numbers();
    }

    Map<String, String> arrays() {
        return interpreter.variables().arrays();
    }
}
