package dev.botyard.service.batches;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Message;
import java.util.List;

/**
 * How a game went for the program in one seat.
 *
 * @param opponentScore 0 in a game for one
 * @param errors the script's faults: the first of each code and place
 */
public record GameResult(
        int seat, int score, int opponentScore, Ending ending, List<Message> errors, List<Message> opponentErrors) {
    public int margin() {
        return score - opponentScore;
    }

    public boolean won() {
        return ending.winner() != null && ending.winner() == seat;
    }

    public boolean lost() {
        return ending.winner() != null && ending.winner() != seat;
    }

    /** 2 for a win, 1 for a tie and 0 for a loss. */
    public int halfPoints() {
        return won() ? 2 : lost() ? 0 : 1;
    }
}
