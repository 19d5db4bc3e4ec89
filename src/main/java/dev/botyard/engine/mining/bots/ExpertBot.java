package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.Tile;
import dev.botyard.engine.mining.program.Block;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The house bot that plans several turns ahead, by a beam search over {@link Plan}s. Each round adds a leg to every
 * plan in the beam, in all of a few ways, and keeps the most promising. It plays the start of the best.
 */
public final class ExpertBot implements HouseBot {
    /** No new search starts after this much work in a turn. One search visits each pose at most once. */
    private static final int BUDGET = 20_000;

    private static final int BEAM_WIDTH = 8;
    private static final int LEGS_PER_TOUR = 6;
    /** Blocks are scarce too. In a route's cost, this many weigh as much as the energy for one ore. */
    private static final int BLOCKS_PER_ORE = 4;

    private final PlanAssumptions assumptions;
    private final Plan start;
    /** Where each search runs. */
    private final BoardState scratch;

    private final RouteSearch search;
    private long actionsTried;

    public ExpertBot(BoardState seen, int seat, int turn) {
        this.assumptions = PlanAssumptions.of(seen, seat, turn);
        this.start = new Plan(seen, seat, assumptions);
        this.scratch = seen.withoutSecrets();
        this.search = new RouteSearch(scratch, scratch.robot(seat), assumptions.energyPerOre() / BLOCKS_PER_ORE);
    }

    @Override
    public List<Block> program() {
        List<Plan> round = extend(start);
        // If all is too far for the turns that are planned, it sets out for the nearest.
        Plan best = round.isEmpty() ? start : round.get(0);
        for (; !round.isEmpty(); round = nextRound(round)) {
            for (Plan plan : round) {
                if (plan.isInTime() && (!best.isInTime() || plan.worth() > best.worth())) {
                    best = plan;
                }
            }
        }
        return LoopFolder.longestStartWithTunnels(best.actionsWithoutRecharge(), scratch.rules.blockBudget());
    }

    @Override
    public long searchSteps() {
        return assumptions.forecast().searchSteps() + search.visited() + actionsTried;
    }

    private List<Plan> nextRound(List<Plan> round) {
        List<Plan> beam = round.stream()
                .filter(plan -> plan.isInTime() && !plan.wins())
                .sorted(Comparator.comparingDouble(Plan::promise).reversed())
                .limit(BEAM_WIDTH)
                .toList();
        List<Plan> next = new ArrayList<>();
        for (Plan plan : beam) {
            if (searchSteps() < BUDGET) {
                next.addAll(extend(plan));
            }
        }
        return next;
    }

    private List<Plan> extend(Plan plan) {
        List<List<Op>> legs = legsAfter(plan);
        actionsTried += legs.stream().mapToInt(List::size).sum();
        return legs.stream().map(plan::then).toList();
    }

    /** The cheapest routes to the nearest ores and chests, nearest first. */
    private List<List<Op>> legsAfter(Plan plan) {
        Map<Integer, Route> byGoal = new LinkedHashMap<>();
        boolean chestsPay = assumptions.chestEnergy() > 0;
        scratch.copy(plan.state);
        search.restart();
        for (Route route = search.next(); route != null && byGoal.size() < LEGS_PER_TOUR; route = search.next()) {
            search.visit(route);
            if (Tile.points(scratch.tile(search.ahead(route))) > 0) {
                byGoal.putIfAbsent(search.ahead(route), search.thenMine(route));
            }
            if (chestsPay && scratch.tile(route.at()) == Tile.CHEST) {
                byGoal.putIfAbsent(route.at(), route);
            }
        }
        return byGoal.values().stream().map(Route::actions).toList();
    }
}
