package dev.botyard.engine.mining.script;

import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.RobotState;

/** The open turn as one seat sees it. */
public record Outlook(BoardState state, int seat, int turn, int firstSeat) {
    RobotState me() {
        return state.robot(seat);
    }

    RobotState foe() {
        return state.robot(1 - seat);
    }

    MiningRules rules() {
        return state.rules;
    }
}
