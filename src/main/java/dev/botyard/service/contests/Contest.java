package dev.botyard.service.contests;

import dev.botyard.engine.Rules;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A contest at one moment, with only what its viewer may see.
 *
 * @param entrant the viewer, if they are in it
 * @param classId for the organiser and the entrants
 * @param exclusion why the viewer is no longer in it
 * @param code for the organiser
 * @param stall for the organiser, while a fault of the server holds the contest up
 */
public record Contest(
        UUID id,
        String name,
        String type,
        Status status,
        boolean organisedByViewer,
        @Nullable EntrantName entrant,
        @Nullable UUID classId,
        @Nullable Exclusion exclusion,
        boolean joinByCode,
        @Nullable String code,
        @Nullable Stall stall,
        int entrants,
        Rules rules,
        Times times,
        Progress progress) {
    public enum Status {
        OPEN,
        RUNNING,
        CLOSING,
        FINISHED
    }

    public enum Exclusion {
        REMOVED("The organiser removed you from this contest, and only they can let you back in."),
        MOVED("The organiser made a new key for your place in this contest. Ask them for it.");

        private final String detail;

        Exclusion(String detail) {
            this.detail = detail;
        }

        public String detail() {
            return detail;
        }
    }

    public enum Stall {
        ADVANCING("The server keeps failing to move this contest on."),
        SCORING("The server keeps failing to work out a final score.");

        private final String fault;

        Stall(String fault) {
            this.fault = fault;
        }

        public String detail() {
            return fault + " Nothing is lost, and it tries again every minute. If this lasts, tell its operator.";
        }
    }

    public record Times(
            Instant now,
            Instant createdAt,
            @Nullable Instant closesAt,
            @Nullable Instant startedAt,
            @Nullable Instant finishedAt) {}

    /** What the contest's format has to say. */
    public sealed interface Progress {}

    public record Schedule(RoundPlan plan, int round, Duration longest) implements Progress {}

    /**
     * The seeds are there once the contest has finished.
     *
     * @param rated whether the scores are ratings from duels, and {@code games} are those against each opponent
     */
    public record Scoring(
            boolean rated,
            int games,
            boolean openScripts,
            @Nullable Integer awaitingScore,
            @Nullable String finalSeed,
            @Nullable String practiceSeed)
            implements Progress {}
}
