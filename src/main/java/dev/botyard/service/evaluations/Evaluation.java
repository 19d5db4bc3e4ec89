package dev.botyard.service.evaluations;

import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player's evaluation at one moment. It has a report once it is done. */
public record Evaluation(
        UUID id,
        String type,
        Status status,
        Seed seed,
        Rules rules,
        int games,
        int played,
        Instant createdAt,
        @Nullable Instant finishedAt,
        @Nullable Instant expiresAt,
        @Nullable Report report) {
    public enum Status {
        QUEUED,
        RUNNING,
        DONE,
        FAILED,
        CANCELLED;

        public boolean finished() {
            return this != QUEUED && this != RUNNING;
        }
    }
}
