package dev.botyard.service.contests.duels;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * How an entrant's duels have gone so far.
 *
 * @param losses ties too, as the rules have it
 * @param seatBalance duels in seat 0, less those in seat 1
 */
record DuelRecord(long entrant, int wins, int losses, int byes, int ore, int seatBalance, Set<Long> opponents) {
    static final Comparator<DuelRecord> BEST_FIRST = Comparator.comparingInt(DuelRecord::score)
            .thenComparingInt(DuelRecord::ore)
            .reversed();

    /** The record of each of these entrants, in their order. A duel under way does not count yet. */
    static List<DuelRecord> of(List<Long> entrants, List<DuelRow> duels) {
        Map<Long, DuelRecord> records = new LinkedHashMap<>();
        entrants.forEach(entrant -> records.put(entrant, new DuelRecord(entrant, 0, 0, 0, 0, 0, Set.of())));
        for (DuelRow duel : duels) {
            Long second = duel.secondId;
            if (second == null) {
                records.computeIfPresent(duel.firstId, (id, results) -> results.afterBye());
            } else if (duel.isOver()) {
                records.computeIfPresent(duel.firstId, (id, results) -> results.after(duel, 0, second));
                records.computeIfPresent(second, (id, results) -> results.after(duel, 1, duel.firstId));
            }
        }
        return List.copyOf(records.values());
    }

    int score() {
        return wins + byes;
    }

    boolean hasMet(DuelRecord other) {
        return opponents.contains(other.entrant);
    }

    private DuelRecord afterBye() {
        return new DuelRecord(entrant, wins, losses, byes + 1, ore, seatBalance, opponents);
    }

    private DuelRecord after(DuelRow duel, int seat, long opponent) {
        int won = Objects.equals(duel.winner, seat) ? 1 : 0;
        Set<Long> met = new HashSet<>(opponents);
        met.add(opponent);
        return new DuelRecord(
                entrant,
                wins + won,
                losses + 1 - won,
                byes,
                ore + duel.ore(seat),
                seatBalance + (seat == 0 ? 1 : -1),
                met);
    }
}
