package dev.botyard.engine.littlepython.check;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that a script has without setting them: its game's, and the language's own. */
public final class PredefinedNames {
    public static final String RANDOM = "rand";
    private static final Map<String, Long> TRUTHS = Map.of("true", 1L, "True", 1L, "false", 0L, "False", 0L);

    private final List<String> sensors;
    private final Map<String, Long> constants = new TreeMap<>(TRUTHS);
    private final String output;
    private final @Nullable String grid;
    private final Map<String, String> advice = new HashMap<>();
    private final Set<String> builtIns = new LinkedHashSet<>();

    public PredefinedNames(
            List<String> sensors,
            @Nullable String grid,
            Map<String, Long> constants,
            String output,
            Map<String, String> advice) {
        this.sensors = Stream.concat(sensors.stream(), Stream.ofNullable(grid)).toList();
        this.grid = grid;
        this.constants.putAll(constants);
        this.output = output;
        advice.forEach((name, sentence) -> this.advice.put(plain(name), sentence));
        builtIns.addAll(this.sensors);
        builtIns.addAll(this.constants.keySet());
        builtIns.add(RANDOM);
    }

    /** The grid, if there is one, comes last. */
    public List<String> sensors() {
        return sensors;
    }

    /** Whether scripts are given a grid, and answer with an array. */
    public boolean usesArrays() {
        return grid != null;
    }

    boolean isGrid(String name) {
        return name.equals(grid);
    }

    public Map<String, Long> constants() {
        return constants;
    }

    public String output() {
        return output;
    }

    /** The names that are never kept from turn to turn. */
    public Set<String> builtIns() {
        return builtIns;
    }

    public boolean alwaysHas(String name) {
        return builtIns.contains(name) || output.equals(name);
    }

    /** Whether this names a value such as a direction, which is there to be compared with, unlike {@code true}. */
    boolean isNamedValue(String name) {
        return constants.containsKey(name) && !TRUTHS.containsKey(name);
    }

    /** Capitals and {@code _} do not matter. */
    Optional<String> adviceFor(String unknown) {
        return Optional.ofNullable(advice.get(plain(unknown)));
    }

    private static String plain(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
