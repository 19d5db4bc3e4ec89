package dev.botyard.service.tournaments;

import dev.botyard.service.evaluations.ScriptResult;
import org.jspecify.annotations.Nullable;

/**
 * Where a player's script or a house bot stands.
 *
 * @param rated whether the games that it brought have been played and fitted
 * @param result has the rating as its mean; until the script is rated, of the version before or of the games so far
 */
public record Placing(
        @Nullable Long playerRowId,
        @Nullable String bot,
        boolean rated,
        @Nullable ScriptResult result) {}
