package dev.botyard.http.contests;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.Words;
import dev.botyard.http.json.Json;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.contests.RoundPlan;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A contest as one viewer sees it. */
record ContestView(
        UUID id,
        String name,
        String type,
        String status,
        @Nullable String role,
        @Nullable EntrantName entrant,
        @Nullable UUID classId,
        @Nullable String excluded,
        boolean joinByCode,
        @Nullable String code,
        @Nullable Stalled stalled,
        int entrants,
        @Nullable String createdAt,
        @Nullable String closesAt,
        @Nullable String startedAt,
        @Nullable String finishedAt,
        @Nullable String serverTime,
        @JsonAnyGetter Map<String, Object> progress) {

    record Stalled(String step, String detail) {}

    record ScheduleView(Map<String, Object> rules, String format, int rounds, int round, long longestSeconds) {}

    record ScoringView(
            Map<String, Object> rules,
            int games,
            boolean openScripts,
            @Nullable Integer awaitingScore,
            @Nullable String seed,
            @Nullable String practiceSeed) {}

    /** It has the members of a schedule too, since clients expect them of every contest of duels. */
    record RatingView(@JsonUnwrapped ScoringView scoring, String format, int rounds, int round, long longestSeconds) {}

    static ContestView of(Contest contest) {
        Contest.Times times = contest.times();
        Contest.Stall stall = contest.stall();
        return new ContestView(
                contest.id(),
                contest.name(),
                contest.type(),
                Words.of(contest.status()),
                role(contest),
                contest.entrant(),
                contest.classId(),
                contest.exclusion() == null ? null : Words.of(contest.exclusion()),
                contest.joinByCode(),
                contest.code(),
                stall == null ? null : new Stalled(Words.of(stall), stall.detail()),
                contest.entrants(),
                Json.time(times.createdAt()),
                Json.time(times.closesAt()),
                Json.time(times.startedAt()),
                Json.time(times.finishedAt()),
                Json.time(times.now()),
                Map.of(contest.type(), progress(contest.rules().values(), contest.progress())));
    }

    private static @Nullable String role(Contest contest) {
        if (contest.organisedByViewer()) {
            return "organiser";
        }
        return contest.entrant() == null ? null : "entrant";
    }

    private static Object progress(Map<String, Object> rules, Contest.Progress progress) {
        if (progress instanceof Contest.Schedule schedule) {
            return new ScheduleView(
                    rules,
                    Words.of(schedule.plan().format()),
                    schedule.plan().rounds(),
                    schedule.round(),
                    schedule.longest().toSeconds());
        }
        Contest.Scoring scoring = (Contest.Scoring) progress;
        ScoringView view = new ScoringView(
                rules,
                scoring.games(),
                scoring.openScripts(),
                scoring.awaitingScore(),
                scoring.finalSeed(),
                scoring.practiceSeed());
        return scoring.rated() ? new RatingView(view, Words.of(RoundPlan.Format.SCRIPTS), 0, 0, 0) : view;
    }
}
