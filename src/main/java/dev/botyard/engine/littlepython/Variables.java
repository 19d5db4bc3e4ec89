package dev.botyard.engine.littlepython;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The globals that a game keeps between turns. Sensors, constants and {@code rand} are not among them. */
public final class Variables {
    public static final Variables NONE = new Variables(Map.of(), Map.of());

    private final Map<String, Long> numbers;
    private final Map<String, String> arrays;

    private Variables(Map<String, Long> numbers, Map<String, String> arrays) {
        this.numbers = Collections.unmodifiableSortedMap(new TreeMap<>(numbers));
        this.arrays = Collections.unmodifiableSortedMap(new TreeMap<>(arrays));
    }

    /** For values that {@link #numbers} and {@link #arrays} once gave. {@link VariablesReader} takes a user's. */
    public static Variables restore(Map<String, Long> numbers, Map<String, String> arrays) {
        return new Variables(numbers, arrays);
    }

    /** Sorted by name. */
    public Map<String, Long> numbers() {
        return numbers;
    }

    /** Sorted by name, each as JSON text such as {@code [1, [2, 3]]}. */
    public Map<String, String> arrays() {
        return arrays;
    }

    public boolean isEmpty() {
        return numbers.isEmpty() && arrays.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Variables that && numbers.equals(that.numbers) && arrays.equals(that.arrays);
    }

    @Override
    public int hashCode() {
        return Objects.hash(numbers, arrays);
    }

    /** The values are their owner's secret. */
    @Override
    public String toString() {
        return "Variables[" + numbers.size() + " numbers, " + arrays.size() + " arrays]";
    }
}
