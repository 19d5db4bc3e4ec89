package dev.botyard.engine.littlepython;

import dev.botyard.engine.littlepython.check.OutputWarnings;
import dev.botyard.engine.littlepython.check.PredefinedNames;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that a game gives to its scripts. */
public final class Environment {
    final PredefinedNames names;
    final OutputWarnings.@Nullable Choices choices;

    /**
     * Every environment also has {@code rand}.
     *
     * @param sensors the names whose values each run is given, in this order
     * @param constants set afresh before each run, beside {@code true} and {@code false}
     * @param output the global that always exists and holds a run's result
     * @param advice a sentence for each name that beginners expect the game to have, and that it lacks
     */
    public Environment(List<String> sensors, Map<String, Long> constants, String output, Map<String, String> advice) {
        this(new PredefinedNames(sensors, null, constants, output, advice), null);
    }

    private Environment(PredefinedNames names, OutputWarnings.@Nullable Choices choices) {
        this.names = names;
        this.choices = choices;
    }

    /** For {@link Interpreter#runOnGrid}: {@code grid} names an array of rows, and the output starts as {@code []}. */
    public static Environment withGrid(
            List<String> sensors, String grid, Map<String, Long> constants, String output, Map<String, String> advice) {
        return new Environment(new PredefinedNames(sensors, grid, constants, output, advice), null);
    }

    /**
     * The same names, with a warning for a script that sets its output to a constant which is none of these values.
     *
     * @param otherwise a sentence on what the game does with such an output, and what to write instead
     */
    public Environment withOutputAmong(Set<Long> values, String otherwise) {
        return new Environment(names, new OutputWarnings.Choices(Set.copyOf(values), otherwise));
    }
}
