package dev.botyard.service.contests;

import dev.botyard.engine.Rules;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an organiser sets when creating a contest, and may change later. Null leaves a value as it is. Rules are by type of game. */
public record ContestOptions(
        @Nullable String name,
        @Nullable Instant closesAt,
        boolean clearClosesAt,
        @Nullable Boolean joinByCode,
        Map<String, Rules> rules,
        RoundPlan.@Nullable Format format,
        @Nullable Integer rounds) {
    boolean changesPlay() {
        return !rules.isEmpty() || format != null || rounds != null;
    }
}
