package dev.botyard.http.evaluations;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.chance.Seed;
import dev.botyard.service.evaluations.EvaluationPlan;
import dev.botyard.service.evaluations.Interval;
import dev.botyard.service.evaluations.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One program's scores, for a viewer who may know the seeds. */
public record ScoreSummaryView(
        int games,
        double mean,
        Interval interval,
        double standardDeviation,
        double median,
        int min,
        int max,
        Map<String, Double> percentiles,
        List<Summary.Bin> histogram,
        Map<String, Integer> endings,
        List<CommonErrorView> errors,
        List<PlayedGameView> best,
        List<PlayedGameView> worst) {
    public record CommonErrorView(String code, String detail, int line, int column, int count, String seed) {}

    public record PlayedGameView(String seed, int score, String reason) {}

    public static ScoreSummaryView of(Summary summary, Seed plan) {
        Map<String, Double> percentiles = new LinkedHashMap<>();
        summary.percentiles().forEach((percent, score) -> percentiles.put("p" + percent, score));
        List<CommonErrorView> errors = summary.errors().stream()
                .map(error -> new CommonErrorView(
                        error.code(),
                        error.detail(),
                        error.line(),
                        error.column(),
                        error.count(),
                        EvaluationPlan.seedOfGame(plan, error.firstGame()).text()))
                .toList();
        return new ScoreSummaryView(
                summary.games(),
                summary.mean(),
                summary.interval(),
                summary.standardDeviation(),
                requireNonNull(summary.percentiles().get(50)),
                summary.min(),
                summary.max(),
                percentiles,
                summary.histogram(),
                summary.endings(),
                errors,
                views(summary.best(), plan),
                views(summary.worst(), plan));
    }

    private static List<PlayedGameView> views(List<Summary.PlayedGame> games, Seed plan) {
        return games.stream()
                .map(played -> new PlayedGameView(
                        EvaluationPlan.seedOfGame(plan, played.game()).text(), played.score(), played.reason()))
                .toList();
    }
}
