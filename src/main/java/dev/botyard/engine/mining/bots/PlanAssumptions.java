package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.board.BoardState;

/**
 * What the expert takes for granted while it plans.
 *
 * @param turns how many it plans, the open one included
 * @param lastTurns whether the game ends with them
 */
record PlanAssumptions(MiningRules rules, int turns, boolean lastTurns, RivalForecast forecast) {
    private static final int MOST_TURNS = 5;
    // What a boost usually saves.
    private static final int BOOSTED_MOVES = 9;
    private static final int BOOSTED_MINES = 3;
    private static final int POWER_UPS = 3;

    static PlanAssumptions of(BoardState seen, int seat, int turn) {
        int turnsLeft = seen.rules.turnLimit() - turn + 1;
        int turns = Math.min(turnsLeft, MOST_TURNS);
        return new PlanAssumptions(seen.rules, turns, turns == turnsLeft, new RivalForecast(seen, 1 - seat, turns));
    }

    /** What an average chest gives or saves. Power-downs cancel that out. */
    int chestEnergy() {
        if (rules.powerDowns()) {
            return 0;
        }
        int moves = Math.min(BOOSTED_MOVES, rules.effectMovements());
        return (rules.batteryEnergy() + moves * rules.moveCost() + BOOSTED_MINES * rules.mineCost()) / POWER_UPS;
    }

    /** What it usually takes to get from one ore to the next and mine it, and never 0. */
    int energyPerOre() {
        return Math.max(1, rules.rotateCost() + 3 * rules.moveCost() + rules.mineCost());
    }
}
