package dev.botyard.service.matchmaking;

import dev.botyard.service.players.Player;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Two players who may meet, of whom the first has waited longer. */
record Pairing(Seeker first, Seeker second) {
    private static final double FIRST_WINDOW = 100;
    private static final double WIDENING_PER_SECOND = 50;

    /** A waiting ticket. A player has one at most. */
    record Seeker(long ticket, Player player, double rating, double secondsWaited) {}

    /**
     * Pairs the closest ratings first, each within the window of whoever has waited longer. There are few pairs to
     * try, since players within the first window of each other never stay in the queue.
     */
    static List<Pairing> among(List<Seeker> longestWaitingFirst) {
        List<Pairing> allowed = new ArrayList<>();
        for (int i = 0; i < longestWaitingFirst.size(); i++) {
            Seeker first = longestWaitingFirst.get(i);
            longestWaitingFirst.stream()
                    .skip(i + 1L)
                    .map(second -> new Pairing(first, second))
                    .filter(pair -> pair.gap() <= FIRST_WINDOW + WIDENING_PER_SECOND * first.secondsWaited())
                    .forEach(allowed::add);
        }
        // The sort is stable, so the longer wait decides between equal gaps.
        allowed.sort(Comparator.comparingDouble(Pairing::gap));
        Set<Seeker> taken = new HashSet<>();
        List<Pairing> chosen = new ArrayList<>();
        for (Pairing pair : allowed) {
            if (!taken.contains(pair.first) && !taken.contains(pair.second)) {
                taken.addAll(pair.both());
                chosen.add(pair);
            }
        }
        return chosen;
    }

    List<Seeker> both() {
        return List.of(first, second);
    }

    private double gap() {
        return Math.abs(first.rating() - second.rating());
    }
}
