package dev.botyard.faults;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts what happened in a run, for its report and to show that each thing did happen. */
final class Tally {
    private final Map<String, Integer> counts = new TreeMap<>();

    synchronized void add(Object what) {
        counts.merge(what.toString(), 1, Integer::sum);
    }

    synchronized int of(Object what) {
        return counts.getOrDefault(what.toString(), 0);
    }

    @Override
    public synchronized String toString() {
        return counts.entrySet().stream()
                .map(count -> "%8d %s%n".formatted(count.getValue(), count.getKey()))
                .collect(Collectors.joining());
    }
}
