package dev.botyard.service.contests.duels;

import dev.botyard.service.contests.RoundPlan;
import java.util.ArrayList;
import java.util.List;

/** Pairs by the circle method: everyone meets everyone once, and has each seat in half of their duels. */
final class RoundRobin {
    private RoundRobin() {}

    /** The entrants come in the same order in every round. Rounds count from 1. */
    static List<Pair> round(List<Long> entrants, int round) {
        int circle = RoundPlan.roundRobinRounds(entrants.size());
        int top = round - 1;
        List<Pair> pairs = new ArrayList<>();
        for (int step = 1; step <= circle / 2; step++) {
            pairs.add(
                    seated(entrants.get((top + step) % circle), entrants.get(Math.floorMod(top - step, circle)), step));
        }
        // The top of the circle meets whoever stands outside it.
        pairs.add(
                circle == entrants.size()
                        ? Pair.bye(entrants.get(top))
                        : seated(entrants.get(top), entrants.get(circle), round));
        return pairs;
    }

    private static Pair seated(long one, long other, int count) {
        return count % 2 == 1 ? new Pair(one, other) : new Pair(other, one);
    }
}
