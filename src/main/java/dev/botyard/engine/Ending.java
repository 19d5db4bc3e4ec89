package dev.botyard.engine;

import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param reason a snake_case word, such as {@code turn_limit}
 * @param winner the winning seat, if any
 * @param error the script's fault that ended the game
 */
public record Ending(
        String reason, @Nullable Integer winner, @Nullable Message error) {
    public static Ending of(String reason) {
        return new Ending(reason, null, null);
    }

    public static Ending won(String reason, int winner) {
        return new Ending(reason, winner, null);
    }
}
