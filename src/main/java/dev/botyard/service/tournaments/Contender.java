package dev.botyard.service.tournaments;

import org.jspecify.annotations.Nullable;

/**
 * What scheduling and rating need of a row of {@code contender}.
 *
 * @param overdue it has waited so long that it is listed by its games so far
 */
record Contender(
        long id,
        @Nullable Long playerId,
        @Nullable String bot,
        String lot,
        long ownerId,
        boolean rated,
        boolean overdue) {
    boolean isBot() {
        return bot != null;
    }
}
