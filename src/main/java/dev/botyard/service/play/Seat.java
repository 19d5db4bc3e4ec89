package dev.botyard.service.play;

import dev.botyard.engine.Ending;
import dev.botyard.service.players.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A seat as anyone may see it. At most one of player, reservedFor and bot is set; with none it is open. */
public record Seat(
        int number,
        @Nullable Player player,
        @Nullable Player reservedFor,
        @Nullable String bot,
        int score,
        boolean submitted) {
    public static Seat of(
            int number, @Nullable Player player, boolean reserved, @Nullable String bot, int score, boolean submitted) {
        return new Seat(number, reserved ? null : player, reserved ? player : null, bot, score, submitted);
    }

    boolean isHeldBy(@Nullable Player viewer) {
        return player != null && viewer != null && player.rowId() == viewer.rowId();
    }

    /** How a duel went for a seat. With no winner, both have lost. */
    public static @Nullable String outcome(int number, int seats, @Nullable Ending ending) {
        if (ending == null || seats == 1) {
            return null;
        }
        return Objects.equals(ending.winner(), number) ? "won" : "lost";
    }
}
