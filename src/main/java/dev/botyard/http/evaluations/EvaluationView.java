package dev.botyard.http.evaluations;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.botyard.engine.Words;
import dev.botyard.http.json.Json;
import dev.botyard.service.evaluations.Evaluation;
import dev.botyard.service.evaluations.Report;
import dev.botyard.service.leaderboards.LeaderboardGame;
import dev.botyard.service.play.GameModules;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An evaluation, for its owner. */
record EvaluationView(
        String id,
        String type,
        String status,
        String seed,
        int games,
        int gamesPlayed,
        double progress,
        @JsonAnyGetter Map<String, Object> setup,
        @Nullable String createdAt,
        @Nullable String finishedAt,
        @Nullable String expiresAt,
        @Nullable ScoreSummaryView summary,
        @Nullable ScoreSummaryView baseline,
        Report.@Nullable Difference difference) {
    record RulesView(Map<String, Object> rules) {}

    static EvaluationView of(Evaluation evaluation, GameModules modules) {
        Report report = evaluation.report();
        return new EvaluationView(
                evaluation.id().toString(),
                evaluation.type(),
                Words.of(evaluation.status()),
                evaluation.seed().text(),
                evaluation.games(),
                evaluation.played(),
                (double) evaluation.played() / evaluation.games(),
                setups(evaluation, modules),
                Json.time(evaluation.createdAt()),
                Json.time(evaluation.finishedAt()),
                Json.time(evaluation.expiresAt()),
                report == null ? null : ScoreSummaryView.of(report.summary(), evaluation.seed()),
                report == null || report.baseline() == null
                        ? null
                        : ScoreSummaryView.of(report.baseline(), evaluation.seed()),
                report == null ? null : report.difference());
    }

    /** Clients of release 1.1.0 require the member of the game that it evaluated, so other games' answers have its defaults. */
    private static Map<String, Object> setups(Evaluation evaluation, GameModules modules) {
        Map<String, Object> setups = new LinkedHashMap<>();
        setups.put(evaluation.type(), new RulesView(evaluation.rules().values()));
        modules.with(LeaderboardGame.class)
                .forEach(game -> setups.putIfAbsent(
                        game.type(), new RulesView(game.defaultRules().values())));
        return setups;
    }
}
