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

    private final int[] values = new int[NAMES.size()];

    Readings read(Floor floor, int level) {
        Grid grid = floor.grid();
        int player = floor.player();
        values[Sensor.X_DIR.ordinal()] =
                Move.along(grid.offsetX(player, floor.stairs()), 0).code();
        values[Sensor.Y_DIR.ordinal()] =
                Move.along(0, grid.offsetY(player, floor.stairs())).code();
        values[Sensor.LEVEL.ordinal()] = level;
        values[Sensor.NUMBOTS.ordinal()] = floor.robotCount();
        for (int way = 0; way < STEPS.length; way++) {
            int neighbour = grid.step(player, STEPS[way]);
            values[FIRST_JUNK + way] = neighbour != player && floor.hasHeap(neighbour) ? 1 : 0;
            values[FIRST_ZONE + way] = 0;
        }
        for (int i = 0; i < floor.robotCount(); i++) {
            sense(grid.offsetX(player, floor.robot(i)), grid.offsetY(player, floor.robot(i)));
        }
        return this;
    }

    private void sense(int dx, int dy) {
        int distance = Math.max(Math.abs(dx), Math.abs(dy));
        if (distance > 0) {
            int zone = FIRST_ZONE + Move.along(dx, dy).ordinal();
            values[zone] = values[zone] == 0 ? distance : Math.min(values[zone], distance);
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
