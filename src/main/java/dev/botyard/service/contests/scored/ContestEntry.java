package dev.botyard.service.contests.scored;

import dev.botyard.service.evaluations.ScriptResult;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An entrant's script, with only what its viewer may see. The status is that of its practice score. */
public record ContestEntry(
        int number,
        Status status,
        String source,
        Instant enteredAt,
        @Nullable ScriptResult practice,
        @Nullable ScriptResult finalScore) {
    public enum Status {
        SCORING,
        SCORED,
        /** A later script, or the close, came before its score. */
        SKIPPED,
        FAILED
    }
}
