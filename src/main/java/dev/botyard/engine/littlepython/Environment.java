package dev.botyard.engine.littlepython;

import dev.botyard.engine.littlepython.check.PredefinedNames;
import java.util.List;
import java.util.Map;

/** The names that a game gives to its scripts. */
public final class Environment {
    final PredefinedNames names;

    /**
     * Every environment also has {@code rand}.
     *
     * @param sensors the names whose values each run is given, in this order
     * @param constants set afresh before each run, beside {@code true} and {@code false}
     * @param output the global that always exists and holds a run's result
     * @param advice a sentence for each name that beginners expect the game to have, and that it lacks
     */
    public Environment(List<String> sensors, Map<String, Long> constants, String output, Map<String, String> advice) {
        this(new PredefinedNames(sensors, null, constants, output, advice));
    }

    private Environment(PredefinedNames names) {
        this.names = names;
    }

    /** For {@link Interpreter#runOnGrid}: {@code grid} names an array of rows, and the output starts as {@code []}. */
    public static Environment withGrid(
            List<String> sensors, String grid, Map<String, Long> constants, String output, Map<String, String> advice) {
        return new Environment(new PredefinedNames(sensors, grid, constants, output, advice));
    }
}
