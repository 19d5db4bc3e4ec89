package dev.botyard.http.contests;

import dev.botyard.engine.Rules;
import dev.botyard.engine.Words;
import dev.botyard.http.json.Json;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.EntrantName;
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
        boolean joinByCode,
        @Nullable String code,
        @Nullable Stalled stalled,
        int entrants,
        @Nullable String createdAt,
        @Nullable String closesAt,
        @Nullable String startedAt,
        @Nullable String finishedAt,
        @Nullable String serverTime,
        @Nullable MiningPart mining,
        @Nullable EscapePart escape) {

    record Stalled(String step, String detail) {}

    record MiningPart(Map<String, Object> rules, String format, int rounds, int round, long longestSeconds) {}

    record EscapePart(
            Map<String, Object> rules,
            int games,
            boolean openScripts,
            @Nullable Integer awaitingScore,
            @Nullable String seed,
            @Nullable String practiceSeed) {}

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
                contest.joinByCode(),
                contest.code(),
                stall == null ? null : new Stalled(Words.of(stall), stall.detail()),
                contest.entrants(),
                Json.time(times.createdAt()),
                Json.time(times.closesAt()),
                Json.time(times.startedAt()),
                Json.time(times.finishedAt()),
                Json.time(times.now()),
                mining(contest.rules(), contest.schedule()),
                escape(contest.rules(), contest.scoring()));
    }

    private static @Nullable String role(Contest contest) {
        if (contest.organisedByViewer()) {
            return "organiser";
        }
        return contest.entrant() == null ? null : "entrant";
    }

    private static @Nullable MiningPart mining(Rules rules, Contest.@Nullable Schedule schedule) {
        return schedule == null
                ? null
                : new MiningPart(
                        rules.values(),
                        Words.of(schedule.plan().format()),
                        schedule.plan().rounds(),
                        schedule.round(),
                        schedule.longest().toSeconds());
    }

    private static @Nullable EscapePart escape(Rules rules, Contest.@Nullable Scoring scoring) {
        return scoring == null
                ? null
                : new EscapePart(
                        rules.values(),
                        scoring.games(),
                        scoring.openScripts(),
                        scoring.awaitingScore(),
                        scoring.finalSeed(),
                        scoring.practiceSeed());
    }
}
