package dev.botyard.engine.mining;

import java.util.ArrayList;
import java.util.List;

/** A plan that goes from one ore or chest to the next over several turns, walked on an arena of its own. */
final class Tour {
    // What is left over when a tour ends, in points.
    private static final double POINTS_PER_BLOCK = 2;
    private static final double POINTS_PER_ORE_OF_ENERGY = 4.2;
    private static final double POINTS_FOR_WINNING = 40;
    /** Energy is of use only as far as there are blocks left to spend it with. */
    private static final double BLOCKS_PER_ORE_OF_ENERGY = 8;

    final Arena arena;

    private final Outlook outlook;
    private final Miner miner;
    private final List<Op> actions;
    /** From 0, the open turn. */
    private int turn;

    private int blocksInTurn;
    private int withoutRecharge;
    /** The score that the forecast leaves of the robot's own. */
    private double likelyScore;
    /** The points kept from the rival. */
    private double snatched;

    Tour(Arena seen, int seat, Outlook outlook) {
        this.arena = seen.withoutSecrets();
        this.outlook = outlook;
        this.miner = arena.miner(seat);
        this.actions = new ArrayList<>();
        this.likelyScore = miner.score;
    }

    /** This tour with one more leg, or with as much of it as fits the turns that are planned. */
    Tour then(List<Op> leg) {
        Tour longer = new Tour(arena, miner.seat, outlook);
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
        while (blocksInTurn > arena.rules.blockBudget() || miner.price(arena.rules, action, 0) > miner.energy) {
            if (++turn == outlook.turns()) {
                return false;
            }
            blocksInTurn = 1;
            miner.energy += arena.rules.rechargeEnergy();
        }
        return true;
    }

    private void perform(Op action) {
        int target = arena.targetOf(miner, action);
        byte tile = arena.tile(target);
        arena.perform(miner, action, Narrator.SILENT);
        if (withoutRecharge == actions.size() && miner.energy >= turn * arena.rules.rechargeEnergy()) {
            withoutRecharge++;
        }
        actions.add(action);
        if (arena.tile(target) != tile) {
            double share = outlook.forecast().share(target, turn);
            likelyScore += Tile.points(tile) * Math.min(share, 1);
            snatched += Tile.points(tile) * Math.max(share - 1, 0);
            miner.energy += tile == Tile.CHEST ? (int) (outlook.chestEnergy() * Math.min(share, 1)) : 0;
        }
    }

    /** Whether the last leg is whole. */
    boolean isInTime() {
        return turn < outlook.turns();
    }

    /** The leading actions that need no recharge, if chests hold what they usually do. */
    List<Op> actionsWithoutRecharge() {
        return actions.subList(0, withoutRecharge);
    }

    boolean wins() {
        return likelyScore >= arena.rules.pointLimit();
    }

    /** In points, with what the blocks and energy that are left may yet bring. It ranks tours that will go on. */
    double promise() {
        int blocks = (outlook.turns() - turn) * arena.rules.blockBudget() - blocksInTurn;
        double ores = Math.min((double) miner.energy / outlook.energyPerOre(), 1 + blocks / BLOCKS_PER_ORE_OF_ENERGY);
        return points() + blocks * POINTS_PER_BLOCK + ores * POINTS_PER_ORE_OF_ENERGY;
    }

    /** As {@link #promise}, for a tour that ends here. When the game ends too, what is left brings nothing. */
    double worth() {
        if (wins()) {
            return promise() + POINTS_FOR_WINNING;
        }
        return outlook.lastTurns() ? points() : promise();
    }

    private double points() {
        return Math.min(likelyScore, arena.rules.pointLimit()) + snatched;
    }
}
