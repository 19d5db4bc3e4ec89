package dev.botyard.engine.mining;

import dev.botyard.engine.Rule;
import java.util.List;

/** The name, default and range of each member of {@link MiningRules}. */
final class RuleBook {
    static final Rule.Whole TURN_LIMIT = new Rule.Whole("turnLimit", 10, 1, 100, "Turns in a game.");
    static final Rule.Whole POINT_LIMIT = new Rule.Whole("pointLimit", 100, 1, 10_000, "The score that wins at once.");
    static final Rule.Whole TURN_SECONDS =
            new Rule.Whole("turnSeconds", 60, 0, 86_400, "The length of a coding phase; 0 is untimed.");
    static final Rule.Whole PLAYBACK_SECONDS = new Rule.Whole(
            "playbackSeconds", 0, 0, 60, "Added to each later phase, for front ends that animate the last turn first.");
    static final Rule.Whole BLOCK_BUDGET =
            new Rule.Whole("blockBudget", 6, 1, 100, "The most that one turn's program may cost.");
    static final Rule.Whole START_ENERGY = new Rule.Whole("startEnergy", 100, 0, 10_000, "Energy at the start.");
    static final Rule.Whole RECHARGE_ENERGY =
            new Rule.Whole("rechargeEnergy", 20, 0, 10_000, "Energy added to both robots as each later turn opens.");
    static final Rule.Whole MOVE_COST = new Rule.Whole("moveCost", 5, 0, 1_000, "Energy to move one tile.");
    static final Rule.Whole ROTATE_COST = new Rule.Whole("rotateCost", 3, 0, 1_000, "Energy to turn left or right.");
    static final Rule.Whole MINE_COST = new Rule.Whole("mineCost", 10, 0, 1_000, "Energy to mine a rock.");
    static final Rule.Whole PLACE_COST = new Rule.Whole("placeCost", 7, 0, 1_000, "Energy to place a rock.");
    static final Rule.Whole BATTERY_ENERGY =
            new Rule.Whole("batteryEnergy", 50, 0, 10_000, "What a battery pack gives and a leak takes.");
    static final Rule.Whole EFFECT_MOVEMENTS = new Rule.Whole(
            "effectMovements", 10, 1, Effect.MAX_MOVEMENTS, "Movements that a boost, drag or jam lasts.");
    static final Rule.Flag POWER_DOWNS =
            new Rule.Flag("powerDowns", false, "Whether chests may also hold the three power-downs.");

    static final List<Rule<?>> ALL = List.of(
            TURN_LIMIT,
            POINT_LIMIT,
            TURN_SECONDS,
            PLAYBACK_SECONDS,
            BLOCK_BUDGET,
            START_ENERGY,
            RECHARGE_ENERGY,
            MOVE_COST,
            ROTATE_COST,
            MINE_COST,
            PLACE_COST,
            BATTERY_ENERGY,
            EFFECT_MOVEMENTS,
            POWER_DOWNS);

    private RuleBook() {}
}
