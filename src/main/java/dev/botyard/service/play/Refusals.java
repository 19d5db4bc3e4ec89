package dev.botyard.service.play;

import dev.botyard.platform.Refusal;

/** The refusals that more than one use case gives. */
public final class Refusals {
    private Refusals() {}

    public static Refusal noSuchGame() {
        return Refusal.notFound("game_not_found", "There is no game with this id.");
    }

    public static Refusal notAPlayer() {
        return Refusal.forbidden("not_a_player", "You hold no seat in this game.");
    }

    public static Refusal gameFinished() {
        return Refusal.conflict("game_finished", "The game is over.");
    }
}
