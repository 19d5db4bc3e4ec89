package dev.botyard.testing;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Holds a test back until 00:00 UTC has passed, if it would otherwise run into it. Daily allowances start afresh then,
 * and on Mondays the leaderboards draw new seeds.
 */
public final class AwayFromMidnight implements BeforeEachCallback {
    private static final Duration LONGEST_TEST = Duration.ofSeconds(90);
    private static final Duration REDRAW = Duration.ofSeconds(15);

    @Override
    public void beforeEach(ExtensionContext context) throws InterruptedException {
        Instant now = Instant.now();
        Instant calm = now.plus(LONGEST_TEST).truncatedTo(ChronoUnit.DAYS).plus(REDRAW);
        if (now.isBefore(calm)) {
            Thread.sleep(Duration.between(now, calm).toMillis());
        }
    }
}
