package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.board.ActionListener;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.RobotState;
import dev.botyard.engine.mining.board.Tile;
import dev.botyard.engine.mining.program.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The house bot that goes from each best ore to the next. It tries its plan on a private board as it goes. */
public final class GreedyBot implements HouseBot {
    /** No new search starts once this many poses have been visited in a turn. One search visits each at most once. */
    private static final int SEARCH_BUDGET = 8_000;

    private final BoardState state;
    private final RobotState robot;
    private final RouteSearch search;
    /** The most points of any ore. A search ends once even that much would not pay for going further. */
    private final int richest;

    private final List<Op> plan = new ArrayList<>();

    public GreedyBot(BoardState state, int seat) {
        this.state = state;
        this.robot = state.robot(seat);
        this.search = new RouteSearch(state, robot, 0);
        this.richest = IntStream.range(0, state.grid.size())
                .map(at -> Tile.points(state.tile(at)))
                .max()
                .orElse(0);
    }

    @Override
    public List<Block> program() {
        boolean reachedOre = true;
        while (reachedOre && robot.score < state.rules.pointLimit() && search.visited() < SEARCH_BUDGET) {
            reachedOre = follow(routeToBestOre());
        }
        return LoopFolder.longestStart(plan, state.rules.blockBudget());
    }

    @Override
    public long searchSteps() {
        return (long) search.visited() + plan.size();
    }

    /** The actions that mine the ore with the most points for the energy, or none if no ore can be reached. */
    private List<Op> routeToBestOre() {
        Route best = null;
        int bestPoints = 0;
        search.restart();
        for (Route route = search.next(); route != null; route = search.next()) {
            if (best != null && !paysBetter(richest, route, bestPoints, best)) {
                break;
            }
            search.visit(route);
            Route mined = search.thenMine(route);
            int points = Tile.points(state.tile(search.ahead(route)));
            if (points > 0 && (best == null || paysBetter(points, mined, bestPoints, best))) {
                best = mined;
                bestPoints = points;
            }
        }
        return best == null ? List.of() : best.actions();
    }

    private static boolean paysBetter(int points, Route route, int otherPoints, Route other) {
        return points * other.cost() > otherPoints * route.cost();
    }

    /** Adds as much of a route as the energy and the longest program allow, and says whether it ended in ore. */
    private boolean follow(List<Op> route) {
        int mostActions = state.rules.blockBudget() * MiningProgram.MAX_LOOP_TIMES;
        for (Op action : route) {
            if (plan.size() == mostActions || !state.perform(robot, action, ActionListener.SILENT)) {
                return false;
            }
            plan.add(action);
        }
        return !route.isEmpty();
    }
}
