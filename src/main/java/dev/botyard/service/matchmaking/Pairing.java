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
    private static final double LONGEST_SILENCE_SECONDS = 5;

    /**
     * A waiting ticket. A player has one at most.
     *
     * @param secondsSilent since its player last asked; always 0 unless they are to be paired only while present
     */
    record Seeker(long ticket, Player player, double rating, double secondsWaited, double secondsSilent) {}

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
                    .filter(Pairing::allowed)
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

    /** Judged at the last moment when both were known to be there, so whoever has gone meets nobody who came later. */
    private boolean allowed() {
        double ago = Math.max(first.secondsSilent(), second.secondsSilent());
        return ago <= LONGEST_SILENCE_SECONDS
                && ago <= second.secondsWaited()
                && gap() <= FIRST_WINDOW + WIDENING_PER_SECOND * (first.secondsWaited() - ago);
    }

    private double gap() {
        return Math.abs(first.rating() - second.rating());
    }
}
