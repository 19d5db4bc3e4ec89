package dev.botyard.service.evaluations;

import org.apache.commons.statistics.distribution.TDistribution;

/** The 95% confidence interval of a mean. */
public record Interval(double low, double high) {

    /** A single value says nothing about spread, and gives an interval of that one point. */
    static Interval ofMean(double mean, double standardDeviation, int count) {
        double margin = count < 2
                ? 0
                : TDistribution.of(count - 1).inverseCumulativeProbability(0.975)
                        * standardDeviation
                        / Math.sqrt(count);
        return new Interval(mean - margin, mean + margin);
    }
}
