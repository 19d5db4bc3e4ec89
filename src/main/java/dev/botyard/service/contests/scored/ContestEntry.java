package dev.botyard.service.contests.scored;

import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.evaluations.ScriptResult;
import dev.botyard.service.tournaments.WinLoss;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entrant's script, with only what its viewer may see. The status is that of its practice score.
 *
 * @param rivals for the last script, where scripts play each other
 */
public record ContestEntry(
        int number,
        Status status,
        String source,
        Instant enteredAt,
        @Nullable ScriptResult practice,
        @Nullable ScriptResult finalScore,
        @Nullable List<Rival> rivals) {
    /** A house bot or another entrant, with the script's results against them. */
    public record Rival(@Nullable String bot, @Nullable EntrantName entrant, WinLoss results) {}

    public enum Status {
        SCORING,
        SCORED,
        /** A later script, or the close, came before its score. */
        SKIPPED,
        FAILED
    }
}
