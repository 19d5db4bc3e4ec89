package dev.botyard.service.leaderboards;

import dev.botyard.service.evaluations.Score;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A player's latest script for a leaderboard.
 *
 * @param score this script's, on the listed seeds
 * @param entriesLeftToday null when limits are off
 */
public record LeaderboardEntry(
        Status status,
        String source,
        Instant enteredAt,
        @Nullable Score score,
        @Nullable Integer entriesLeftToday) {
    public enum Status {
        SCORING,
        SCORED,
        FAILED
    }
}
