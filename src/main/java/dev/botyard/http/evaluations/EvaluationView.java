package dev.botyard.http.evaluations;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.botyard.engine.Words;
import dev.botyard.http.json.Json;
import dev.botyard.service.evaluations.Evaluation;
import dev.botyard.service.evaluations.Report;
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

    static EvaluationView of(Evaluation evaluation) {
        Report report = evaluation.report();
        return new EvaluationView(
                evaluation.id().toString(),
                evaluation.type(),
                Words.of(evaluation.status()),
                evaluation.seed().text(),
                evaluation.games(),
                evaluation.played(),
                (double) evaluation.played() / evaluation.games(),
                Map.of(evaluation.type(), new RulesView(evaluation.rules().values())),
                Json.time(evaluation.createdAt()),
                Json.time(evaluation.finishedAt()),
                Json.time(evaluation.expiresAt()),
                report == null ? null : ScoreSummaryView.of(report.summary(), evaluation.seed()),
                report == null || report.baseline() == null
                        ? null
                        : ScoreSummaryView.of(report.baseline(), evaluation.seed()),
                report == null ? null : report.difference());
    }
}
