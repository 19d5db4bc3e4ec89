package dev.botyard.engine.mining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ore with the most points for the energy that it takes, by Dijkstra's search over poses: a tile and a
 * facing. The other robot is taken to stand still.
 */
final class OreSearch {
    /** A route's cost is its energy times this, plus its actions. So fewer actions break ties, and none is free. */
    private static final long ENERGY_WEIGHT = 1 << 16;

    private final Arena arena;
    private final Miner miner;
    private final PriorityQueue<Route> frontier = new PriorityQueue<>();
    private final long[] cheapest;
    /** The search in which each entry of {@link #cheapest} was set, which saves clearing it. */
    private final int[] setIn;

    /** The most points of any ore. A search ends once even that much would not pay for going further. */
    private final int richest;

    private int searches;
    private int visited;

    /** Actions from the robot's own pose, last first. A pose and its cost put routes in a total order. */
    private record Route(@Nullable Route before, @Nullable Op action, int at, Facing facing, int movements, long cost)
            implements Comparable<Route> {
        int pose() {
            return at * Facing.COUNT + facing.quarterTurns();
        }

        @Override
        public int compareTo(Route other) {
            return cost == other.cost ? Integer.compare(pose(), other.pose()) : Long.compare(cost, other.cost);
        }
    }

    OreSearch(Arena arena, Miner miner) {
        this.arena = arena;
        this.miner = miner;
        this.cheapest = new long[arena.grid.size() * Facing.COUNT];
        this.setIn = new int[cheapest.length];
        this.richest = IntStream.range(0, arena.grid.size())
                .map(at -> Tile.points(arena.tile(at)))
                .max()
                .orElse(0);
    }

    /** How many poses all searches so far have visited. */
    int visited() {
        return visited;
    }

    /** The actions that reach and mine the best ore, or none if no ore can be reached. */
    List<Op> routeToBestOre() {
        searches++;
        frontier.clear();
        offer(new Route(null, null, miner.at, miner.facing, 0, 0));
        Route best = null;
        int bestPoints = 0;
        for (Route route = frontier.poll(); route != null; route = frontier.poll()) {
            if (route.cost() > cheapest[route.pose()]) {
                continue;
            }
            if (best != null && !paysBetter(richest, route, bestPoints, best)) {
                break;
            }
            visited++;
            Route mined = then(route, Op.MINE, route.at(), route.facing());
            int points = Tile.points(arena.tile(route.at() + arena.grid.step(route.facing())));
            if (points > 0 && (best == null || paysBetter(points, mined, bestPoints, best))) {
                best = mined;
                bestPoints = points;
            }
            extend(route, mined);
        }
        return actionsOf(best);
    }

    private static boolean paysBetter(int points, Route route, int otherPoints, Route other) {
        return points * other.cost() > otherPoints * route.cost();
    }

    private void extend(Route route, Route mined) {
        Facing facing = route.facing();
        int ahead = route.at() + arena.grid.step(facing);
        int behind = route.at() - arena.grid.step(facing);
        Failure obstacle = arena.obstacle(miner, ahead);
        if (obstacle == null || obstacle == Failure.ROCK) {
            offer(then(obstacle == null ? route : mined, Op.FORWARD, ahead, facing));
        }
        if (arena.obstacle(miner, behind) == null) {
            offer(then(route, Op.BACKWARD, behind, facing));
        }
        offer(then(route, Op.LEFT, route.at(), facing.left()));
        offer(then(route, Op.RIGHT, route.at(), facing.right()));
    }

    private Route then(Route route, Op action, int at, Facing facing) {
        long cost = route.cost() + miner.price(arena.rules, action, route.movements()) * ENERGY_WEIGHT + 1;
        return new Route(route, action, at, facing, route.movements() + (action.isMovement() ? 1 : 0), cost);
    }

    private void offer(Route route) {
        int pose = route.pose();
        if (setIn[pose] != searches || route.cost() < cheapest[pose]) {
            setIn[pose] = searches;
            cheapest[pose] = route.cost();
            frontier.add(route);
        }
    }

    private static List<Op> actionsOf(@Nullable Route last) {
        List<Op> actions = new ArrayList<>();
        for (Route route = last; route != null && route.action() != null; route = route.before()) {
            actions.add(route.action());
        }
        Collections.reverse(actions);
        return actions;
    }
}
