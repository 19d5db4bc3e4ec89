package dev.botyard.service.evaluations;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import dev.botyard.service.evaluations.Summary.CommonError;
import dev.botyard.service.evaluations.Summary.PlayedGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The counts of one program's games. Every tie is broken by the game's number, so the order of adding never shows. */
record ProgramTally(
        Distribution scores,
        SortedMap<String, Integer> endings,
        Map<String, CommonError> errors,
        List<PlayedGame> best,
        List<PlayedGame> worst) {
    private static final int LISTED = 5;
    private static final List<Integer> PERCENTS = List.of(1, 5, 10, 25, 50, 75, 90, 95, 99);
    private static final Comparator<PlayedGame> BEST_FIRST =
            Comparator.comparingInt(PlayedGame::score).reversed().thenComparingInt(PlayedGame::game);
    private static final Comparator<PlayedGame> WORST_FIRST =
            Comparator.comparingInt(PlayedGame::score).thenComparingInt(PlayedGame::game);
    private static final Comparator<CommonError> COMMONEST_FIRST =
            Comparator.comparingInt(CommonError::count).reversed().thenComparingInt(CommonError::firstGame);

    static ProgramTally empty() {
        return new ProgramTally(
                new Distribution(), new TreeMap<>(), new TreeMap<>(), new ArrayList<>(), new ArrayList<>());
    }

    void add(int game, int score, Ending ending) {
        scores.add(score);
        endings.merge(ending.reason(), 1, Integer::sum);
        PlayedGame played = new PlayedGame(game, score, ending.reason());
        rank(played, best, BEST_FIRST);
        rank(played, worst, WORST_FIRST);
        Message error = ending.error();
        if (error != null) {
            Location at = Objects.requireNonNullElse(error.at(), Location.START);
            count(new CommonError(error.code(), at.line(), at.column(), 1, game, error.detail()));
        }
    }

    void addAll(ProgramTally other) {
        scores.addAll(other.scores);
        other.endings.forEach((reason, count) -> endings.merge(reason, count, Integer::sum));
        other.best.forEach(played -> rank(played, best, BEST_FIRST));
        other.worst.forEach(played -> rank(played, worst, WORST_FIRST));
        other.errors.values().forEach(this::count);
    }

    Summary summary() {
        Map<Integer, Double> percentiles = new TreeMap<>();
        PERCENTS.forEach(percent -> percentiles.put(percent, scores.percentile(percent)));
        return new Summary(
                scores.size(),
                scores.mean(),
                scores.interval(),
                scores.standardDeviation(),
                scores.min(),
                scores.max(),
                percentiles,
                scores.histogram(),
                endings,
                errors.values().stream().sorted(COMMONEST_FIRST).limit(LISTED).toList(),
                best,
                worst);
    }

    private void count(CommonError error) {
        errors.merge(error.line() + ":" + error.column() + ":" + error.code(), error, CommonError::plus);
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
