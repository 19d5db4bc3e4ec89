package dev.botyard.service.evaluations;

import org.jspecify.annotations.Nullable;

/** What an evaluation found. Stored as JSON: members may be added, but not renamed. */
public record Report(
        Summary summary,
        @Nullable Summary baseline,
        @Nullable Difference difference) {
    /** The program's score, or in duels its margin, less the baseline's, and in how many games that was above, below and at 0. */
    public record Difference(double mean, Interval interval, int better, int worse, int same) {}
}
