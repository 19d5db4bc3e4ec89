package dev.botyard.service.play.lobby;

import dev.botyard.engine.Ending;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.turns.GameChanges;
import dev.botyard.service.play.turns.Outcome;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Lets a player turn down the seat that is reserved for them. */
@Singleton
public class Invitations {
    public static final String DECLINED = "declined";

    private final GameChanges changes;

    Invitations(GameChanges changes) {
        this.changes = changes;
    }

    /** Ends the game, which is how its host hears. The seat stays reserved, so it shows who was asked. */
    public PendingChange<GameState> decline(Player player, UUID id) {
        return changes.prepare(id, player, (game, prepared) -> {
            if (game.seats.stream().noneMatch(seat -> seat.isReservedFor(player))) {
                throw Refusal.forbidden(
                        "not_invited", "No seat in this game is reserved for you. To leave one that you hold, resign.");
            }
            GameState state = game.state();
            Ending ending = state.summary().ending();
            if (ending == null) {
                game.end(Ending.of(DECLINED));
                return Outcome.done(game.publishChange());
            }
            if (!ending.reason().equals(DECLINED)) {
                throw Refusals.gameFinished();
            }
            return Outcome.done(state);
        });
    }
}
