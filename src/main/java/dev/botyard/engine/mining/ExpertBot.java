package dev.botyard.engine.mining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The house bot that plans several turns ahead, by a beam search over {@link Tour}s. Each round adds a leg to every
 * tour in the beam, in all of a few ways, and keeps the most promising. It plays the start of the best.
 */
final class ExpertBot {
    /** No new search starts after this much work in a turn. One search visits each pose at most once. */
    private static final int BUDGET = 20_000;

    private static final int BEAM_WIDTH = 8;
    private static final int LEGS_PER_TOUR = 6;
    /** Blocks are scarce too. In a route's cost, this many weigh as much as the energy for one ore. */
    private static final int BLOCKS_PER_ORE = 4;

    private final Outlook outlook;
    private final Tour start;
    /** Where each search runs. */
    private final Arena scratch;

    private final RouteSearch search;
    private long actionsTried;

    ExpertBot(Arena seen, int seat, int turn) {
        this.outlook = Outlook.of(seen, seat, turn);
        this.start = new Tour(seen, seat, outlook);
        this.scratch = seen.withoutSecrets();
        this.search = new RouteSearch(scratch, scratch.miner(seat), outlook.energyPerOre() / BLOCKS_PER_ORE);
    }

    MiningProgram program() {
        List<Tour> round = extend(start);
        // If all is too far for the turns that are planned, it sets out for the nearest.
        Tour best = round.isEmpty() ? start : round.get(0);
        for (; !round.isEmpty(); round = nextRound(round)) {
            for (Tour tour : round) {
                if (tour.isInTime() && (!best.isInTime() || tour.worth() > best.worth())) {
                    best = tour;
                }
            }
        }
        return LoopFolder.longestStartWithTunnels(best.actionsWithoutRecharge(), scratch.rules.blockBudget());
    }

    long effort() {
        return outlook.forecast().effort() + search.visited() + actionsTried;
    }

    private List<Tour> nextRound(List<Tour> round) {
        List<Tour> beam = round.stream()
                .filter(tour -> tour.isInTime() && !tour.wins())
                .sorted(Comparator.comparingDouble(Tour::promise).reversed())
                .limit(BEAM_WIDTH)
                .toList();
        List<Tour> next = new ArrayList<>();
        for (Tour tour : beam) {
            if (effort() < BUDGET) {
                next.addAll(extend(tour));
            }
        }
        return next;
    }

    private List<Tour> extend(Tour tour) {
        List<List<Op>> legs = legsAfter(tour);
        actionsTried += legs.stream().mapToInt(List::size).sum();
        return legs.stream().map(tour::then).toList();
    }

    /** The cheapest routes to the nearest ores and chests, nearest first. */
    private List<List<Op>> legsAfter(Tour tour) {
        Map<Integer, Route> byGoal = new LinkedHashMap<>();
        boolean chestsPay = outlook.chestEnergy() > 0;
        scratch.copy(tour.arena);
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
