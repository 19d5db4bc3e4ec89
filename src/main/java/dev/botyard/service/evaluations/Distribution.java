package dev.botyard.service.evaluations;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How often each whole number occurred. Its figures are exact, and do not depend on the order of counting. */
final class Distribution {
    private static final int MOST_BINS = 20;

    private final TreeMap<Integer, Integer> counts = new TreeMap<>();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Distribution ofPairs(int[] pairs) {
        Distribution distribution = new Distribution();
        for (int i = 0; i < pairs.length; i += 2) {
            distribution.counts.put(pairs[i], pairs[i + 1]);
        }
        return distribution;
    }

    /** Each value followed by its count. */
    @JsonValue
    int[] pairs() {
        return counts.entrySet().stream()
                .flatMapToInt(entry -> IntStream.of(entry.getKey(), entry.getValue()))
                .toArray();
    }

    void add(int value) {
        counts.merge(value, 1, Integer::sum);
    }

    void addAll(Distribution other) {
        other.counts.forEach((value, count) -> counts.merge(value, count, Integer::sum));
    }

    int size() {
        return countBetween(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Both ends included. */
    int countBetween(int low, int high) {
        return counts.subMap(low, true, high, true).values().stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    int min() {
        return counts.firstKey();
    }

    int max() {
        return counts.lastKey();
    }

    double mean() {
        long sum = counts.entrySet().stream()
                .mapToLong(entry -> (long) entry.getKey() * entry.getValue())
                .sum();
        return (double) sum / size();
    }

    /** Of a sample, and 0 for a single value. */
    double standardDeviation() {
        double mean = mean();
        double squares = 0;
        for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
            double distance = entry.getKey() - mean;
            squares += distance * distance * entry.getValue();
        }
        return Math.sqrt(squares / Math.max(1, size() - 1));
    }

    Interval interval() {
        return Interval.ofMean(mean(), standardDeviation(), size());
    }

    /** Interpolated linearly between the two nearest ranks. */
    double percentile(int percent) {
        long hundredths = (long) (size() - 1) * percent;
        int rank = (int) (hundredths / 100);
        long share = hundredths % 100;
        return (atRank(rank) * (100 - share) + atRank(rank + 1) * share) / 100.0;
    }

    /** For values that are not negative. Bins are 1, 2 or 5 times a power of ten wide, and begin at a multiple of that. */
    List<Summary.Bin> histogram() {
        int width = binWidth();
        List<Summary.Bin> bins = new ArrayList<>();
        for (int bin = min() / width; bin <= max() / width; bin++) {
            int from = bin * width;
            int to = (int) Math.min(Integer.MAX_VALUE, (long) from + width - 1);
            bins.add(new Summary.Bin(from, to, countBetween(from, to)));
        }
        return bins;
    }

    private int binWidth() {
        for (int power = 1; ; power *= 10) {
            for (int width : new int[] {power, 2 * power, 5 * power}) {
                if (max() / width - min() / width < MOST_BINS) {
                    return width;
                }
            }
        }
    }

    private int atRank(int rank) {
        int passed = 0;
        for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
            passed += entry.getValue();
            if (passed > rank) {
                return entry.getKey();
            }
        }
        return max();
    }
}
