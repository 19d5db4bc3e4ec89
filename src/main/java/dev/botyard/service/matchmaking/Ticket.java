package dev.botyard.service.matchmaking;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player's latest request for an opponent, as it stood when it was read.
 *
 * @param game the game that it was paired into
 * @param live whether it still waits, or its game is still being played
 */
public record Ticket(
        long id,
        String type,
        Instant createdAt,
        Instant expiresAt,
        @Nullable UUID game,
        boolean live) {}
