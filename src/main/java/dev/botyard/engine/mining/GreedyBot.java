package dev.botyard.engine.mining;

import java.util.ArrayList;
import java.util.List;

/** The house bot that goes from each best ore to the next. It tries its plan on a private arena as it goes. */
final class GreedyBot {
    /** No new search starts once this many poses have been visited in a turn. One search visits each at most once. */
    private static final int SEARCH_BUDGET = 8_000;

    private final Arena arena;
    private final Miner miner;
    private final OreSearch search;
    private final List<Op> plan = new ArrayList<>();

    GreedyBot(Arena arena, int seat) {
        this.arena = arena;
        this.miner = arena.miner(seat);
        this.search = new OreSearch(arena, miner);
    }

    MiningProgram program() {
        boolean reachedOre = true;
        while (reachedOre && miner.score < arena.rules.pointLimit() && search.visited() < SEARCH_BUDGET) {
            reachedOre = follow(search.routeToBestOre());
        }
        return LoopFolder.longestStart(plan, arena.rules.blockBudget());
    }

    long effort() {
        return (long) search.visited() + plan.size();
    }

    /** Adds as much of a route as the energy and the longest program allow, and says whether it ended in ore. */
    private boolean follow(List<Op> route) {
        int mostActions = arena.rules.blockBudget() * MiningProgram.MAX_LOOP_TIMES;
        for (Op action : route) {
            if (plan.size() == mostActions || !arena.perform(miner, action, Narrator.SILENT)) {
                return false;
            }
            plan.add(action);
        }
        return !route.isEmpty();
    }
}
