package dev.botyard.service.contests;

import dev.botyard.service.players.Player;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An entrant as the organiser sees them.
 *
 * @param keyId names the account's key, while that is one that this contest made
 */
public record Entrant(
        UUID id,
        String name,
        Origin origin,
        @Nullable Player player,
        @Nullable String bot,
        int entries,
        boolean awaitingScore,
        @Nullable Instant joinedAt,
        @Nullable String keyId) {
    public enum Origin {
        CODE,
        ROSTER,
        /** A pupil of the contest's class, who signs in by code and never has a key. */
        CLASS,
        BOT
    }
}
