package dev.botyard.engine.littlepython;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The names that a game gives to its scripts. */
public final class Environment {
    static final String RANDOM = "rand";

    private final List<String> sensors;
    private final Map<String, Long> constants = new TreeMap<>(Map.of("true", 1L, "True", 1L, "false", 0L, "False", 0L));
    private final String output;
    private final Set<String> builtIns = new LinkedHashSet<>();

    /**
     * Every environment also has {@code rand}.
     *
     * @param sensors the names whose values each run is given, in this order
     * @param constants set afresh before each run, beside {@code true} and {@code false}
     * @param output the global that always exists and holds a run's result
     */
    public Environment(List<String> sensors, Map<String, Long> constants, String output) {
        this.sensors = List.copyOf(sensors);
        this.constants.putAll(constants);
        this.output = output;
        builtIns.addAll(sensors);
        builtIns.addAll(this.constants.keySet());
        builtIns.add(RANDOM);
    }

    List<String> sensors() {
        return sensors;
    }

    Map<String, Long> constants() {
        return constants;
    }

    String output() {
        return output;
    }

    /** The names that are never kept from turn to turn. */
    Set<String> builtIns() {
        return builtIns;
    }

    boolean alwaysHas(String name) {
        return builtIns.contains(name) || output.equals(name);
    }
}
