package dev.botyard.service.play.turns;

import dev.botyard.engine.Ending;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.store.MoveRepository;
import dev.botyard.service.play.store.MoveRow;
import dev.botyard.service.play.store.StoredGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * In a competitive game, a seat that neither drafts nor submits for two turns running loses, whatever the second turn
 * did to the scores. The rule reads the stored moves, so it also counts turns that an older release closed.
 */
public final class Forfeits {
    public static final String REASON = "forfeited";

    private Forfeits() {}

    /** The ending that the turn just played brings about, if any. Nobody wins when both seats forfeit. */
    static @Nullable Ending after(List<TurnRun.Play> turn, StoredGame game, MoveRepository moves) {
        if (game.row.competition == null) {
            return null;
        }
        List<Integer> present = turn.stream()
                .filter(play -> play.origin() != Origin.NONE || !missedTurnBefore(play, game, moves))
                .map(TurnRun.Play::seat)
                .toList();
        return leaving(present, turn.size());
    }

    /** The ending, if any, when only these seats took part in either of the last two turns. */
    public static @Nullable Ending leaving(List<Integer> present, int seats) {
        if (present.size() == seats) {
            return null;
        }
        return present.isEmpty() ? Ending.of(REASON) : Ending.won(REASON, present.get(0));
    }

    private static boolean missedTurnBefore(TurnRun.Play play, StoredGame game, MoveRepository moves) {
        MoveRow before = moves.findById(new MoveRow.Key(game.row.id, play.turn() - 1, play.seat()));
        return before != null && before.origin == Origin.NONE;
    }
}
