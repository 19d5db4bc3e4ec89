package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.board.ActionListener;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.RobotState;
import dev.botyard.engine.mining.program.Block;
import java.util.Arrays;

/** When the other robot is likely to take each ore: it is played as {@link GreedyBot} would play it, undisturbed. */
final class RivalForecast {
    /** No further turn is foreseen after this much work. */
    private static final int BUDGET = 4_000;

    private static final int NEVER = Integer.MAX_VALUE;
    // The forecast may be wrong, so ore that comes too late keeps some worth. Ore taken from the rival counts extra.
    private static final double TOO_LATE = 0.1;
    private static final double RACED = 0.5;
    private static final double SNATCHED = 1.3;

    /** By tile: in how many turns from now it is emptied. */
    private final int[] takenIn;

    private long searchSteps;

    RivalForecast(BoardState seen, int rivalSeat, int turns) {
        takenIn = new int[seen.grid.size()];
        Arrays.fill(takenIn, NEVER);
        BoardState state = seen.withoutSecrets();
        for (int turn = 0; turn < turns && searchSteps < BUDGET; turn++) {
            play(state, state.robot(rivalSeat), turn);
        }
    }

    private void play(BoardState state, RobotState rival, int turn) {
        GreedyBot bot = new GreedyBot(state.withoutSecrets(), rival.seat);
        Op[] actions = Block.unroll(bot.program());
        searchSteps += bot.searchSteps();
        for (Op action : actions) {
            int target = state.targetOf(rival, action);
            byte before = state.tile(target);
            state.perform(rival, action, ActionListener.SILENT);
            if (state.tile(target) != before) {
                takenIn[target] = turn;
            }
        }
        rival.energy += state.rules.rechargeEnergy();
    }

    /** What a tile's contents count for, as a share of their face value, if they are reached in so many turns. */
    double share(int at, int turn) {
        if (takenIn[at] == NEVER) {
            return 1;
        }
        if (takenIn[at] == turn) {
            return RACED;
        }
        return takenIn[at] < turn ? TOO_LATE : SNATCHED;
    }

    long searchSteps() {
        return searchSteps;
    }
}
