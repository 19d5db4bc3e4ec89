package dev.botyard.service.evaluations;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One program's games, summed up. It shows single games, so where seeds are secret an entrant may see only its
 * {@link Score}. Stored as JSON: members may be added, but not renamed.
 *
 * @param percentiles by percent, in order
 * @param endings how many games ended for each reason
 */
public record Summary(
        int games,
        double mean,
        Interval interval,
        double standardDeviation,
        int min,
        int max,
        Map<Integer, Double> percentiles,
        List<Bin> histogram,
        Map<String, Integer> endings,
        List<CommonError> errors,
        List<PlayedGame> best,
        List<PlayedGame> worst,
        @Nullable Duels duels) {
    /** Both ends included. */
    public record Bin(int from, int to, int count) {}

    /** One kind of error at one place, with the words that it had in the first game that had it. */
    public record CommonError(String code, int line, int column, int count, int firstGame, String detail) {
        CommonError plus(CommonError other) {
            CommonError first = firstGame < other.firstGame ? this : other;
            return new CommonError(code, line, column, count + other.count, first.firstGame, first.detail);
        }
    }

    public record PlayedGame(
            int game, int score, String reason, @Nullable Integer opponentScore) {
        int margin() {
            return opponentScore == null ? score : score - opponentScore;
        }
    }

    /**
     * The results against an opponent.
     *
     * @param winRate counts a tie as half a win
     */
    public record Duels(
            int wins,
            int losses,
            int ties,
            double winRate,
            Interval winRateInterval,
            double meanMargin,
            Interval marginInterval,
            List<CommonError> opponentErrors) {}
}
