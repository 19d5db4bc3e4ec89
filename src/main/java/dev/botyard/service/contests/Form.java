package dev.botyard.service.contests;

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
record Form(long entrant, int wins, int losses, int byes, int ore, int seatBalance, Set<Long> opponents) {
    static final Comparator<Form> BEST_FIRST =
            Comparator.comparingInt(Form::score).thenComparingInt(Form::ore).reversed();

    /** Each of these entrants' form, in their order. A duel under way does not count yet. */
    static List<Form> of(List<Long> entrants, List<DuelRow> duels) {
        Map<Long, Form> forms = new LinkedHashMap<>();
        entrants.forEach(entrant -> forms.put(entrant, new Form(entrant, 0, 0, 0, 0, 0, Set.of())));
        for (DuelRow duel : duels) {
            Long second = duel.secondId;
            if (second == null) {
                forms.computeIfPresent(duel.firstId, (id, form) -> form.afterBye());
            } else if (duel.isOver()) {
                forms.computeIfPresent(duel.firstId, (id, form) -> form.after(duel, 0, second));
                forms.computeIfPresent(second, (id, form) -> form.after(duel, 1, duel.firstId));
            }
        }
        return List.copyOf(forms.values());
    }

    int score() {
        return wins + byes;
    }

    boolean hasMet(Form other) {
        return opponents.contains(other.entrant);
    }

    private Form afterBye() {
        return new Form(entrant, wins, losses, byes + 1, ore, seatBalance, opponents);
    }

    private Form after(DuelRow duel, int seat, long opponent) {
        int won = Objects.equals(duel.winner, seat) ? 1 : 0;
        Set<Long> met = new HashSet<>(opponents);
        met.add(opponent);
        return new Form(
                entrant,
                wins + won,
                losses + 1 - won,
                byes,
                ore + duel.ore(seat),
                seatBalance + (seat == 0 ? 1 : -1),
                met);
    }
}
