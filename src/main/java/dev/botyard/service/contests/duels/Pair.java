package dev.botyard.service.contests.duels;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entrants in seats 0 and 1 of a duel. With no second, the first has a bye. */
record Pair(long first, @Nullable Long second) {
    static Pair bye(long entrant) {
        return new Pair(entrant, null);
    }

    /** What is left when only these entrants still take part: the duel, a bye, or nothing. */
    Optional<Pair> among(Set<Long> present) {
        if (second == null || !present.contains(second)) {
            return present.contains(first) ? Optional.of(bye(first)) : Optional.empty();
        }
        return Optional.of(present.contains(first) ? this : bye(second));
    }
}
