package dev.botyard.http.evaluations;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.evaluations.EvaluationPlan;
import dev.botyard.service.evaluations.Interval;
import dev.botyard.service.evaluations.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One program's scores, for a viewer who may know the seeds. */
public record ScoreSummaryView(
        int games,
        @JsonUnwrapped @Nullable DuelsView duels,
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
    public record DuelsView(
            int wins,
            int losses,
            int ties,
            double winRate,
            Interval winRateInterval,
            double meanMargin,
            Interval marginInterval,
            List<CommonErrorView> opponentErrors) {}

    public record CommonErrorView(
            String code,
            String detail,
            int line,
            int column,
            int count,
            String seed,
            @Nullable Integer seat) {}

    public record PlayedGameView(
            String seed,
            @Nullable Integer seat,
            int score,
            @Nullable Integer opponentScore,
            String reason) {}

    public static ScoreSummaryView of(Summary summary, Seed plan) {
        Numbering numbering = new Numbering(plan, summary.duels() != null);
        Map<String, Double> percentiles = new LinkedHashMap<>();
        summary.percentiles().forEach((percent, score) -> percentiles.put("p" + percent, score));
        return new ScoreSummaryView(
                summary.games(),
                summary.duels() == null ? null : numbering.view(summary.duels()),
                summary.mean(),
                summary.interval(),
                summary.standardDeviation(),
                requireNonNull(summary.percentiles().get(50)),
                summary.min(),
                summary.max(),
                percentiles,
                summary.histogram(),
                summary.endings(),
                numbering.errors(summary.errors()),
                numbering.games(summary.best()),
                numbering.games(summary.worst()));
    }

    /** Turns a game's number into its seed, and in duels its seat. */
    private record Numbering(Seed plan, boolean inPairs) {
        DuelsView view(Summary.Duels duels) {
            return new DuelsView(
                    duels.wins(),
                    duels.losses(),
                    duels.ties(),
                    duels.winRate(),
                    duels.winRateInterval(),
                    duels.meanMargin(),
                    duels.marginInterval(),
                    errors(duels.opponentErrors()));
        }

        List<CommonErrorView> errors(List<Summary.CommonError> errors) {
            return errors.stream()
                    .map(error -> new CommonErrorView(
                            error.code(),
                            error.detail(),
                            error.line(),
                            error.column(),
                            error.count(),
                            seed(error.firstGame()),
                            seat(error.firstGame())))
                    .toList();
        }

        List<PlayedGameView> games(List<Summary.PlayedGame> games) {
            return games.stream()
                    .map(played -> new PlayedGameView(
                            seed(played.game()),
                            seat(played.game()),
                            played.score(),
                            played.opponentScore(),
                            played.reason()))
                    .toList();
        }

        private String seed(int game) {
            return EvaluationPlan.seedOfGame(plan, inPairs ? game / 2 : game).text();
        }

        private @Nullable Integer seat(int game) {
            return inPairs ? game % 2 : null;
        }
    }
}
