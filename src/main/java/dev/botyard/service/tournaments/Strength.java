package dev.botyard.service.tournaments;

import dev.botyard.service.evaluations.Interval;

/** A rating, with the games that it is from. Stored as JSON: members may be added, but not renamed. */
public record Strength(double rating, Interval interval, WinLoss results) {
    /** Made from the rating as it is shown, so that equal ratings tie. */
    long sortKey() {
        return -Math.round(rating * 10);
    }
}
