package dev.botyard.service.ratings;

import dev.botyard.service.leaderboards.Leaderboard;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A player's strength, as {@link Glicko2} estimates it.
 *
 * @param deviation how far off the value may be, as one standard deviation
 * @param volatility how erratic the player's results are
 */
public record Rating(double value, double deviation, double volatility) {
    public static final Rating START = new Rating(1500, 350, 0.06);

    private static final BigDecimal SETTLED_DEVIATION = BigDecimal.valueOf(110);

    /** More than any two ratings differ by, in hundredths. */
    private static final long PROVISIONAL_OFFSET = 1_000_000_000;

    /** A value or a deviation as answers show it. Ties and marks follow this, so they never contradict what is seen. */
    public static BigDecimal shown(double points) {
        return BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP);
    }

    public boolean isProvisional() {
        return shown(deviation).compareTo(SETTLED_DEVIATION) > 0;
    }

    /** For the {@link Leaderboard}: the highest first, and provisional ratings after all others. */
    long sortKey() {
        return (isProvisional() ? PROVISIONAL_OFFSET : 0)
                - shown(value).unscaledValue().longValueExact();
    }
}
