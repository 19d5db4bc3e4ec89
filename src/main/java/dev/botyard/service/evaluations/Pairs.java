package dev.botyard.service.evaluations;

/**
 * A figure of duels that come in pairs. Two duels on one board share its luck, so the pair is one sample.
 *
 * @param sums of each pair; a duel that has no partner counts twice here
 */
record Pairs(Distribution games, Distribution sums) {
    static Pairs empty() {
        return new Pairs(new Distribution(), new Distribution());
    }

    void add(int[] pair) {
        for (int value : pair) {
            games.add(value);
        }
        sums.add(pair[0] + pair[pair.length - 1]);
    }

    void addAll(Pairs other) {
        games.addAll(other.games);
        sums.addAll(other.sums);
    }

    /** Of the mean of one game. */
    Interval interval() {
        return Interval.ofMean(games.mean(), sums.standardDeviation() / 2, sums.size());
    }
}
