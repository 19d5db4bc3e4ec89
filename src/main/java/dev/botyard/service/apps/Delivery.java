package dev.botyard.service.apps;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An event whose last webhook failed.
 *
 * @param nextAttemptAt null once it has been given up
 */
public record Delivery(
        long rowId,
        UUID eventId,
        String type,
        int attempts,
        String failure,
        Instant lastAttemptAt,
        @Nullable Instant nextAttemptAt) {}
