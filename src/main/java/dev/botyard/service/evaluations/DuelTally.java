package dev.botyard.service.evaluations;

import dev.botyard.service.batches.GameResult;
import java.util.List;

/** What is counted of a program's duels, beside what is counted of any game. */
record DuelTally(Pairs scores, Pairs margins, Pairs halfPoints, ErrorTally opponentErrors) {
    /** The chance that a 95% interval leaves on each side. */
    private static final double TAIL = 0.025;

    static DuelTally empty() {
        return new DuelTally(Pairs.empty(), Pairs.empty(), Pairs.empty(), new ErrorTally());
    }

    void add(int firstGame, List<GameResult> pair) {
        scores.add(pair.stream().mapToInt(GameResult::score).toArray());
        margins.add(pair.stream().mapToInt(GameResult::margin).toArray());
        halfPoints.add(pair.stream().mapToInt(GameResult::halfPoints).toArray());
        pair.forEach(result -> opponentErrors.add(firstGame + result.seat(), result.opponentErrors()));
    }

    void addAll(DuelTally other) {
        scores.addAll(other.scores);
        margins.addAll(other.margins);
        halfPoints.addAll(other.halfPoints);
        opponentErrors.addAll(other.opponentErrors);
    }

    Summary.Duels summary() {
        Distribution outcomes = halfPoints.games();
        return new Summary.Duels(
                outcomes.countBetween(2, 2),
                outcomes.countBetween(0, 0),
                outcomes.countBetween(1, 1),
                outcomes.mean() / 2,
                winRateInterval(),
                margins.games().mean(),
                margins.interval(),
                opponentErrors.commonest());
    }

    /** A perfect record has no spread but proves no certainty, so it gets the exact binomial bound. */
    private Interval winRateInterval() {
        double bound = Math.pow(TAIL, 1.0 / halfPoints.sums().size());
        if (halfPoints.games().min() == 2) {
            return new Interval(bound, 1);
        }
        if (halfPoints.games().max() == 0) {
            return new Interval(0, 1 - bound);
        }
        Interval doubled = halfPoints.interval();
        return new Interval(Math.max(0, doubled.low() / 2), Math.min(1, doubled.high() / 2));
    }
}
