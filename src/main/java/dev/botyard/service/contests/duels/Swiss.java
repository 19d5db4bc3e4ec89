package dev.botyard.service.contests.duels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Pairs a Swiss round. From the top down, each entrant meets the nearest below that leaves a way to pair the rest, with
 * as few repeated duels as there can be. A bye goes to the lowest of those who have had the fewest.
 *
 * <p>After r rounds, any 2r + 2 entrants can be paired without a repeat (Dirac's theorem). So the search turns back only
 * among the last 2r, and it remembers their dead ends.
 */
final class Swiss {
    private record Task(BitSet unpaired, int repeats) {}

    private final List<DuelRecord> ranked;
    private final Set<Task> deadEnds = new HashSet<>();
    private final List<Pair> pairs = new ArrayList<>();

    private Swiss(List<DuelRecord> ranked) {
        this.ranked = ranked;
    }

    /** Entrants who are level stay in the given order. */
    static List<Pair> round(List<DuelRecord> entrants) {
        return new Swiss(entrants.stream().sorted(DuelRecord.BEST_FIRST).toList()).search();
    }

    private List<Pair> search() {
        for (int repeats = 0; ; repeats++) {
            if (ranked.size() % 2 == 0 ? pair(everyone(), repeats) : pairAroundBye(repeats)) {
                return pairs;
            }
        }
    }

    private boolean pairAroundBye(int repeats) {
        int fewest = ranked.stream().mapToInt(DuelRecord::byes).min().orElseThrow();
        for (int place = ranked.size() - 1; place >= 0; place--) {
            if (ranked.get(place).byes() == fewest && pair(without(everyone(), place), repeats)) {
                pairs.add(Pair.bye(ranked.get(place).entrant()));
                return true;
            }
        }
        return false;
    }

    /** Adds to {@code pairs} only if it succeeds. */
    private boolean pair(BitSet unpaired, int repeats) {
        if (unpaired.isEmpty()) {
            return true;
        }
        if (repeats < 0 || deadEnds.contains(new Task(unpaired, repeats))) {
            return false;
        }
        int top = unpaired.nextSetBit(0);
        BitSet others = without(unpaired, top);
        for (int other = others.nextSetBit(0); other >= 0; other = others.nextSetBit(other + 1)) {
            int left = ranked.get(top).hasMet(ranked.get(other)) ? repeats - 1 : repeats;
            if (left >= 0 && pair(without(others, other), left)) {
                pairs.add(0, seated(ranked.get(top), ranked.get(other)));
                return true;
            }
        }
        deadEnds.add(new Task(unpaired, repeats));
        return false;
    }

    /** Seat 0 goes to whoever has had it less, and else to the higher and the lower entrant by turns. */
    private Pair seated(DuelRecord higher, DuelRecord lower) {
        int lead = higher.seatBalance() - lower.seatBalance();
        boolean higherFirst = lead == 0 ? pairs.size() % 2 == 0 : lead < 0;
        return higherFirst ? new Pair(higher.entrant(), lower.entrant()) : new Pair(lower.entrant(), higher.entrant());
    }

    private BitSet everyone() {
        BitSet places = new BitSet();
        places.set(0, ranked.size());
        return places;
    }

    private static BitSet without(BitSet places, int place) {
        BitSet rest = (BitSet) places.clone();
        rest.clear(place);
        return rest;
    }
}
