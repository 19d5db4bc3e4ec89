package dev.botyard.engine.mining.bots;

import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Actions from a robot's own pose, last first, and the pose that they lead to: a tile and a facing. */
record Route(@Nullable Route before, @Nullable Op action, int at, Facing facing, int movements, long cost)
        implements Comparable<Route> {
    static final int POSES_PER_TILE = Facing.values().length;

    @SuppressWarnings("EnumOrdinal")
    int pose() {
        return at * POSES_PER_TILE + facing.ordinal();
    }

    List<Op> actions() {
        List<Op> actions = new ArrayList<>();
        for (Route route = this; route != null && route.action != null; route = route.before) {
            actions.add(route.action);
        }
        Collections.reverse(actions);
        return actions;
    }

    /** A pose and its cost put routes in a total order. */
    @Override
    public int compareTo(Route other) {
        return cost == other.cost ? Integer.compare(pose(), other.pose()) : Long.compare(cost, other.cost);
    }
}
