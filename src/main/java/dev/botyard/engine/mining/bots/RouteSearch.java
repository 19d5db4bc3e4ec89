package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.Failure;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.board.RobotState;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Dijkstra's search over a robot's poses, which digs where that is cheaper. The other robot is taken to stand still. */
final class RouteSearch {
    /** A route's cost is its energy times this, plus its actions. So fewer actions break ties, and none is free. */
    private static final long ENERGY_WEIGHT = 1 << 16;

    private final BoardState state;
    private final RobotState robot;
    private final long changeCost;
    private final PriorityQueue<Route> frontier = new PriorityQueue<>();
    private final long[] cheapest;
    /** The search in which each entry of {@link #cheapest} was set, which saves clearing it. */
    private final int[] setIn;

    private int searches;
    private int visited;

    /** An action that differs from the one before it takes a block, which counts as {@code blockEnergy}. */
    RouteSearch(BoardState state, RobotState robot, int blockEnergy) {
        this.state = state;
        this.robot = robot;
        this.changeCost = blockEnergy * ENERGY_WEIGHT;
        this.cheapest = new long[state.grid.size() * Route.POSES_PER_TILE];
        this.setIn = new int[cheapest.length];
    }

    /** Starts again, from where the robot now stands. */
    void restart() {
        searches++;
        frontier.clear();
        offer(new Route(null, null, robot.at, robot.facing, 0, 0));
    }

    /** The route to the cheapest pose that has not been given yet, if there is one. */
    @Nullable
    Route next() {
        Route route = frontier.poll();
        while (route != null && route.cost() > cheapest[route.pose()]) {
            route = frontier.poll();
        }
        return route;
    }

    /** Lets the search go on from the end of a route. */
    void visit(Route route) {
        visited++;
        Facing facing = route.facing();
        int ahead = ahead(route);
        int behind = route.at() - state.grid.step(facing);
        Failure obstacle = state.obstacle(robot, ahead);
        if (obstacle == null || obstacle == Failure.ROCK) {
            offer(then(obstacle == null ? route : thenMine(route), Op.FORWARD, ahead, facing));
        }
        if (state.obstacle(robot, behind) == null) {
            offer(then(route, Op.BACKWARD, behind, facing));
        }
        offer(then(route, Op.LEFT, route.at(), facing.left()));
        offer(then(route, Op.RIGHT, route.at(), facing.right()));
    }

    /** How many poses all searches so far have visited. */
    int visited() {
        return visited;
    }

    /** The tile that the robot faces at the end of a route. */
    int ahead(Route route) {
        return route.at() + state.grid.step(route.facing());
    }

    Route thenMine(Route route) {
        return then(route, Op.MINE, route.at(), route.facing());
    }

    private Route then(Route route, Op action, int at, Facing facing) {
        long energy = robot.price(state.rules, action, route.movements());
        long cost = route.cost() + energy * ENERGY_WEIGHT + (action == route.action() ? 0 : changeCost) + 1;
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
}
