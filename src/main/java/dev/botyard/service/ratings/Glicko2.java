package dev.botyard.service.ratings;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Mark Glickman's Glicko-2 rating system. The Greek names are those of his paper. */
final class Glicko2 {
    private static final double TAU = 0.5;
    private static final double SCALE = 173.7178;
    private static final double TOLERANCE = 0.000_001;

    /** One game, whose score is 1 for a win, 0.5 for a draw and 0 for a loss. */
    record Result(Rating opponent, double score) {}

    private Glicko2() {}

    /** The player's rating after a period with these games, of which there is at least one. */
    static Rating after(Rating player, List<Result> period) {
        double phi = player.deviation() / SCALE;
        double information = 0;
        double surprise = 0;
        for (Result game : period) {
            double weight = weight(game.opponent().deviation() / SCALE);
            double lead = (player.value() - game.opponent().value()) / SCALE;
            double expected = 1 / (1 + Math.exp(-weight * lead));
            information += weight * weight * expected * (1 - expected);
            surprise += weight * (game.score() - expected);
        }
        double sigma = volatility(player.volatility(), phi * phi + 1 / information, surprise / information);
        double newPhiSquared = 1 / (1 / (phi * phi + sigma * sigma) + information);
        return new Rating(player.value() + SCALE * newPhiSquared * surprise, SCALE * Math.sqrt(newPhiSquared), sigma);
    }

    /** A game says less, the less certain the opponent's rating is. */
    private static double weight(double phi) {
        return 1 / Math.sqrt(1 + 3 * phi * phi / (Math.PI * Math.PI));
    }

    /** The spread is φ² + v, and delta the change that the games alone suggest. */
    private static double volatility(double sigma, double spread, double delta) {
        double start = Math.log(sigma * sigma);
        double excess = delta * delta - spread;
        DoubleUnaryOperator slope = x -> {
            double variance = Math.exp(x);
            return variance * (excess - variance) / (2 * Math.pow(spread + variance, 2)) - (x - start) / (TAU * TAU);
        };
        double beyond = excess > 0 ? Math.log(excess) : start - TAU;
        while (excess <= 0 && slope.applyAsDouble(beyond) < 0) {
            beyond -= TAU;
        }
        return Math.exp(root(slope, start, beyond) / 2);
    }

    /** The Illinois method, between two points at which the function has opposite signs. */
    private static double root(DoubleUnaryOperator function, double from, double to) {
        double kept = from;
        double latest = to;
        double atKept = function.applyAsDouble(kept);
        double atLatest = function.applyAsDouble(latest);
        while (Math.abs(latest - kept) > TOLERANCE) {
            double next = kept + (kept - latest) * atKept / (atLatest - atKept);
            double atNext = function.applyAsDouble(next);
            if (atNext * atLatest <= 0) {
                kept = latest;
                atKept = atLatest;
            } else {
                atKept /= 2;
            }
            latest = next;
            atLatest = atNext;
        }
        return kept;
    }
}
