package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.board.ActionListener;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.RobotState;
import dev.botyard.engine.mining.board.Tile;
import java.util.ArrayList;
import java.util.List;

/** A plan that goes from one ore or chest to the next over several turns, walked on a board of its own. */
final class Plan {
    // What is left over when a plan ends, in points.
    private static final double POINTS_PER_BLOCK = 2;
    private static final double POINTS_PER_ORE_OF_ENERGY = 4.2;
    private static final double POINTS_FOR_WINNING = 40;
    /** Energy is of use only as far as there are blocks left to spend it with. */
    private static final double BLOCKS_PER_ORE_OF_ENERGY = 8;

    final BoardState state;

    private final PlanAssumptions assumptions;
    private final RobotState robot;
    private final List<Op> actions;
    /** From 0, the open turn. */
    private int turn;

    private int blocksInTurn;
    private int withoutRecharge;
    /** The score that the forecast leaves of the robot's own. */
    private double likelyScore;
    /** The points kept from the rival. */
    private double snatched;

    Plan(BoardState seen, int seat, PlanAssumptions assumptions) {
        this.state = seen.withoutSecrets();
        this.assumptions = assumptions;
        this.robot = state.robot(seat);
        this.actions = new ArrayList<>();
        this.likelyScore = robot.score;
    }

    /** This plan with one more leg, or with as much of it as fits the turns that are planned. */
    Plan then(List<Op> leg) {
        Plan longer = new Plan(state, robot.seat, assumptions);
        longer.actions.addAll(actions);
        longer.turn = turn;
        longer.blocksInTurn = blocksInTurn;
        longer.withoutRecharge = withoutRecharge;
        longer.likelyScore = likelyScore;
        longer.snatched = snatched;
        for (Op action : leg) {
            if (!longer.findTimeFor(action)) {
                break;
            }
            longer.perform(action);
        }
        return longer;
    }

    /** Moves on to the first turn that has a block and the energy for an action. A repeat needs no new block. */
    private boolean findTimeFor(Op action) {
        if (actions.isEmpty() || actions.get(actions.size() - 1) != action) {
            blocksInTurn++;
        }
        while (blocksInTurn > state.rules.blockBudget() || robot.price(state.rules, action, 0) > robot.energy) {
            if (++turn == assumptions.turns()) {
                return false;
            }
            blocksInTurn = 1;
            robot.energy += state.rules.rechargeEnergy();
        }
        return true;
    }

    private void perform(Op action) {
        int target = state.targetOf(robot, action);
        byte tile = state.tile(target);
        state.perform(robot, action, ActionListener.SILENT);
        if (withoutRecharge == actions.size() && robot.energy >= turn * state.rules.rechargeEnergy()) {
            withoutRecharge++;
        }
        actions.add(action);
        if (state.tile(target) != tile) {
            double share = assumptions.forecast().share(target, turn);
            likelyScore += Tile.points(tile) * Math.min(share, 1);
            snatched += Tile.points(tile) * Math.max(share - 1, 0);
            robot.energy += tile == Tile.CHEST ? (int) (assumptions.chestEnergy() * Math.min(share, 1)) : 0;
        }
    }

    /** Whether the last leg is whole. */
    boolean isInTime() {
        return turn < assumptions.turns();
    }

    /** The leading actions that need no recharge, if chests hold what they usually do. */
    List<Op> actionsWithoutRecharge() {
        return actions.subList(0, withoutRecharge);
    }

    boolean wins() {
        return likelyScore >= state.rules.pointLimit();
    }

    /** In points, with what the blocks and energy that are left may yet bring. It ranks plans that will go on. */
    double promise() {
        int blocks = (assumptions.turns() - turn) * state.rules.blockBudget() - blocksInTurn;
        double ores =
                Math.min((double) robot.energy / assumptions.energyPerOre(), 1 + blocks / BLOCKS_PER_ORE_OF_ENERGY);
        return points() + blocks * POINTS_PER_BLOCK + ores * POINTS_PER_ORE_OF_ENERGY;
    }

    /** As {@link #promise}, for a plan that ends here. When the game ends too, what is left brings nothing. */
    double worth() {
        if (wins()) {
            return promise() + POINTS_FOR_WINNING;
        }
        return assumptions.lastTurns() ? points() : promise();
    }

    private double points() {
        return Math.min(likelyScore, state.rules.pointLimit()) + snatched;
    }
}
