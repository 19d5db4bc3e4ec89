package dev.botyard.service.evaluations;

import static java.util.Objects.requireNonNull;

import dev.botyard.service.batches.GameResult;
import dev.botyard.service.evaluations.Summary.PlayedGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The counts of one program's games. Every tie is broken by the game's number, so the order of adding never shows.
 *
 * @param best of duels, only those that it won
 * @param worst of duels, only those that it lost
 */
record ProgramTally(
        Distribution scores,
        SortedMap<String, Integer> endings,
        ErrorTally errors,
        List<PlayedGame> best,
        List<PlayedGame> worst,
        @Nullable DuelTally duels) {
    private static final int LISTED = 5;
    private static final List<Integer> PERCENTS = List.of(1, 5, 10, 25, 50, 75, 90, 95, 99);
    private static final Comparator<PlayedGame> BEST_FIRST =
            Comparator.comparingInt(PlayedGame::margin).reversed().thenComparingInt(PlayedGame::game);
    private static final Comparator<PlayedGame> WORST_FIRST =
            Comparator.comparingInt(PlayedGame::margin).thenComparingInt(PlayedGame::game);

    static ProgramTally empty(boolean duels) {
        return new ProgramTally(
                new Distribution(),
                new TreeMap<>(),
                new ErrorTally(),
                new ArrayList<>(),
                new ArrayList<>(),
                duels ? DuelTally.empty() : null);
    }

    /** Counts the games on one seed. */
    void add(int firstGame, List<GameResult> results) {
        results.forEach(result -> count(firstGame + result.seat(), result));
        if (duels != null) {
            duels.add(firstGame, results);
        }
    }

    void addAll(ProgramTally other) {
        scores.addAll(other.scores);
        other.endings.forEach((reason, count) -> endings.merge(reason, count, Integer::sum));
        other.best.forEach(played -> rank(played, best, BEST_FIRST));
        other.worst.forEach(played -> rank(played, worst, WORST_FIRST));
        errors.addAll(other.errors);
        if (duels != null) {
            duels.addAll(requireNonNull(other.duels));
        }
    }

    Summary summary() {
        Map<Integer, Double> percentiles = new TreeMap<>();
        PERCENTS.forEach(percent -> percentiles.put(percent, scores.percentile(percent)));
        return new Summary(
                scores.size(),
                scores.mean(),
                duels == null ? scores.interval() : duels.scores().interval(),
                scores.standardDeviation(),
                scores.min(),
                scores.max(),
                percentiles,
                scores.histogram(),
                endings,
                errors.commonest(),
                best,
                worst,
                duels == null ? null : duels.summary());
    }

    private void count(int game, GameResult result) {
        String reason = result.ending().reason();
        scores.add(result.score());
        endings.merge(reason, 1, Integer::sum);
        errors.add(game, result.errors());
        PlayedGame played = new PlayedGame(game, result.score(), reason, duels == null ? null : result.opponentScore());
        if (duels == null || result.won()) {
            rank(played, best, BEST_FIRST);
        }
        if (duels == null || result.lost()) {
            rank(played, worst, WORST_FIRST);
        }
    }

    private static void rank(PlayedGame played, List<PlayedGame> list, Comparator<PlayedGame> order) {
        if (list.size() == LISTED && order.compare(played, list.get(LISTED - 1)) < 0) {
            list.remove(LISTED - 1);
        }
        if (list.size() < LISTED) {
            list.add(played);
            list.sort(order);
        }
    }
}
