package dev.botyard.engine.escape;

import dev.botyard.engine.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sensors' values, in the order of {@link Sensor}. One instance is read again each turn. */
@SuppressWarnings("EnumOrdinal") // Sensor and Move list the eight directions in the same order.
final class Readings {
    private static final List<String> NAMES = Words.all(Sensor.class);
    private static final Move[] STEPS = Arrays.copyOf(Move.values(), 8);
    private static final int FIRST_ZONE = Sensor.SENSE_N.ordinal();
    private static final int FIRST_JUNK = Sensor.JUNK_N.ordinal();
    private static final int[] BEARINGS = Arrays.stream(STEPS)
            .mapToInt(step -> Move.bearing(step.dx(), step.dy()))
            .toArray();

    /** Further than any robot, and 0 once its bit is masked off, so that sensing takes no branch. */
    private static final int NOBODY = 1 << 16;

    private final int[] values = new int[NAMES.size()];
    /** The distance of a robot, by {@link Move#bearing}. */
    private final int[] nearest = new int[9];

    Readings read(Floor floor, int level) {
        Grid grid = floor.grid();
        int player = floor.player();
        values[Sensor.X_DIR.ordinal()] =
                Move.along(grid.offsetX(player, floor.stairs()), 0).code();
        values[Sensor.Y_DIR.ordinal()] =
                Move.along(0, grid.offsetY(player, floor.stairs())).code();
        values[Sensor.LEVEL.ordinal()] = level;
        values[Sensor.NUMBOTS.ordinal()] = floor.robotCount();
        senseRobots(floor);
        senseHeaps(floor);
        return this;
    }

    private void senseRobots(Floor floor) {
        Grid grid = floor.grid();
        int player = floor.player();
        Arrays.fill(nearest, NOBODY);
        for (int i = 0; i < floor.robotCount(); i++) {
            int dx = grid.offsetX(player, floor.robot(i));
            int dy = grid.offsetY(player, floor.robot(i));
            int bearing = Move.bearing(dx, dy);
            nearest[bearing] = Math.min(nearest[bearing], Math.max(Math.abs(dx), Math.abs(dy)));
        }
        for (int way = 0; way < BEARINGS.length; way++) {
            values[FIRST_ZONE + way] = nearest[BEARINGS[way]] & (NOBODY - 1);
        }
    }

    private void senseHeaps(Floor floor) {
        Arrays.fill(values, FIRST_JUNK, FIRST_JUNK + STEPS.length, 0);
        for (int way = 0; way < STEPS.length && floor.hasHeaps(); way++) {
            int neighbour = floor.grid().step(floor.player(), STEPS[way]);
            if (floor.hasHeap(neighbour) && neighbour != floor.player()) {
                values[FIRST_JUNK + way] = 1;
            }
        }
    }

    /** Not a copy: the next reading overwrites it. */
    int[] values() {
        return values;
    }

    Map<String, Integer> byName() {
        Map<String, Integer> named = new LinkedHashMap<>(2 * values.length);
        for (int i = 0; i < values.length; i++) {
            named.put(NAMES.get(i), values[i]);
        }
        return Collections.unmodifiableMap(named);
    }
}
