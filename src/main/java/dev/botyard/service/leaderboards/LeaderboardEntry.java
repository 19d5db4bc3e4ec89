package dev.botyard.service.leaderboards;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A player's latest script for a leaderboard.
 *
 * @param result this script's, on the listed seeds
 * @param entriesLeftToday null when limits are off
 */
public record LeaderboardEntry<T>(
        Status status,
        String source,
        Instant enteredAt,
        @Nullable T result,
        @Nullable Integer entriesLeftToday) {
    public enum Status {
        SCORING,
        SCORED,
        FAILED
    }
}
