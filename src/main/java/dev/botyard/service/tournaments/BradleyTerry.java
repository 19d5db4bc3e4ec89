package dev.botyard.service.tournaments;

import static java.util.Objects.requireNonNull;

import dev.botyard.service.evaluations.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Fits the Bradley–Terry model, in which the log-odds of a win are the difference of two strengths. A pair of games on
 * one board is one sample, and a tie is half a win. A wide normal prior keeps a perfect record finite.
 */
final class BradleyTerry {
    static final double ANCHOR_RATING = 1500;

    /** As in Elo's scale, 400 points are odds of ten to one. */
    private static final double POINTS_PER_LOG_ODDS = 400 / Math.log(10);

    /** That of a standard deviation of 4 in log-odds, which is about 700 points. */
    private static final double PRIOR_PRECISION = 1.0 / 16;

    private static final double DEVIATIONS_OF_95_PERCENT = 1.96;
    private static final double CLOSE_ENOUGH = 1e-7;
    private static final int MOST_STEPS = 100;

    /** A meeting of two places in the arrays. A sample scores from 0 to 1 for the first. */
    private record Edge(int first, int second, double samples, double score) {}

    private final List<Edge> edges;
    private final double[] strengths;

    /** Like the next two, of the log-posterior at the present strengths. */
    private final double[] slope;

    private final double[] curvature;
    private final double[] edgeCurvature;

    private BradleyTerry(int contenders, List<Edge> edges) {
        this.edges = edges;
        strengths = new double[contenders];
        slope = new double[contenders];
        curvature = new double[contenders];
        edgeCurvature = new double[edges.size()];
    }

    /**
     * The results are as the newer side sees them. An interval is for comparing contenders, so it leaves out the doubt
     * about the anchor, which would move them all alike.
     */
    static Map<Long, Strength> fit(List<Long> ids, Map<Pairing, WinLoss> results, long anchor) {
        Map<Long, Integer> places = new HashMap<>();
        ids.forEach(id -> places.put(id, places.size()));
        WinLoss[] totals = new WinLoss[ids.size()];
        Arrays.fill(totals, WinLoss.NONE);
        List<Edge> edges = new ArrayList<>();
        results.forEach((pairing, games) -> {
            int newer = requireNonNull(places.get(pairing.newer()));
            int older = requireNonNull(places.get(pairing.older()));
            edges.add(new Edge(newer, older, games.games() / 2.0, games.wins() / 2.0 + games.ties() / 4.0));
            totals[newer] = totals[newer].plus(games);
            totals[older] = totals[older].plus(games.reversed());
        });
        BradleyTerry model = new BradleyTerry(ids.size(), edges);
        model.climb();
        int anchorPlace = ids.indexOf(anchor);

        Map<Long, Strength> fitted = new HashMap<>();
        places.forEach((id, place) -> fitted.put(id, model.strengthOf(place, anchorPlace, totals[place])));
        return fitted;
    }

    private Strength strengthOf(int place, int anchorPlace, WinLoss total) {
        double rating = ANCHOR_RATING + POINTS_PER_LOG_ODDS * (strengths[place] - strengths[anchorPlace]);
        double margin = POINTS_PER_LOG_ODDS * DEVIATIONS_OF_95_PERCENT / Math.sqrt(curvature[place]);
        return new Strength(shown(rating), new Interval(shown(rating - margin), shown(rating + margin)), total);
    }

    /** Newton's method. No strength moves by more than 1 at once, so that a step cannot overshoot far. */
    private void climb() {
        double longest = 1;
        for (int steps = 0; steps < MOST_STEPS && longest > CLOSE_ENOUGH; steps++) {
            differentiate();
            double[] step = newtonStep();
            longest = Arrays.stream(step).map(Math::abs).max().orElse(0);
            add(strengths, 1 / Math.max(1, longest), step);
        }
    }

    private void differentiate() {
        Arrays.setAll(slope, place -> -PRIOR_PRECISION * strengths[place]);
        Arrays.fill(curvature, PRIOR_PRECISION);
        for (int index = 0; index < edges.size(); index++) {
            Edge edge = edges.get(index);
            double chance = 1 / (1 + Math.exp(strengths[edge.second] - strengths[edge.first]));
            double surprise = edge.score - edge.samples * chance;
            slope[edge.first] += surprise;
            slope[edge.second] -= surprise;
            edgeCurvature[index] = edge.samples * chance * (1 - chance);
            curvature[edge.first] += edgeCurvature[index];
            curvature[edge.second] += edgeCurvature[index];
        }
    }

    /** Solves for it by conjugate gradients, which need no matrix: each round is one pass over the meetings. */
    private double[] newtonStep() {
        double[] step = new double[slope.length];
        double[] rest = slope.clone();
        double[] direction = scaled(rest);
        double error = dot(rest, direction);
        double tolerated = error * CLOSE_ENOUGH;
        for (int rounds = 0; rounds < MOST_STEPS && error > tolerated; rounds++) {
            double[] bend = curvatureAlong(direction);
            double length = error / dot(direction, bend);
            add(step, length, direction);
            add(rest, -length, bend);
            double[] next = scaled(rest);
            double errorBefore = error;
            error = dot(rest, next);
            add(next, error / errorBefore, direction);
            direction = next;
        }
        return step;
    }

    private double[] curvatureAlong(double[] direction) {
        double[] product = new double[direction.length];
        add(product, PRIOR_PRECISION, direction);
        for (int index = 0; index < edges.size(); index++) {
            Edge edge = edges.get(index);
            double pull = edgeCurvature[index] * (direction[edge.first] - direction[edge.second]);
            product[edge.first] += pull;
            product[edge.second] -= pull;
        }
        return product;
    }

    /** Evens out the house bots, who have far more games than the others. */
    private double[] scaled(double[] vector) {
        double[] scaled = new double[vector.length];
        Arrays.setAll(scaled, place -> vector[place] / curvature[place]);
        return scaled;
    }

    private static void add(double[] sum, double factor, double[] vector) {
        Arrays.setAll(sum, place -> sum[place] + factor * vector[place]);
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(place -> one[place] * other[place])
                .sum();
    }

    private static double shown(double rating) {
        return Math.round(rating * 10) / 10.0;
    }
}
