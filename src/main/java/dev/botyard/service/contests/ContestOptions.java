package dev.botyard.service.contests;

import dev.botyard.engine.Rules;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What an organiser sets when creating a contest, and may change later. Null leaves a value as it is. */
public record ContestOptions(
        @Nullable String name,
        @Nullable Instant closesAt,
        @Nullable Boolean joinByCode,
        @Nullable Rules rules,
        Plan.@Nullable Format format,
        @Nullable Integer rounds) {
    boolean changesPlay() {
        return rules != null || format != null || rounds != null;
    }
}
