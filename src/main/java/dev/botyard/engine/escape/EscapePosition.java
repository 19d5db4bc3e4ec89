package dev.botyard.engine.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Position;
import dev.botyard.engine.littlepython.Variables;
import java.util.List;
import java.util.Map;

/** The order of robots and heaps is part of a position: it decides the order of a turn's events. */
public record EscapePosition(
        EscapeRules rules,
        int turn,
        int level,
        int score,
        Cell player,
        Cell stairs,
        List<Cell> robots,
        List<Cell> heaps,
        Variables variables,
        long operationsUsed)
        implements Position {
    public EscapePosition {
        robots = List.copyOf(robots);
        heaps = List.copyOf(heaps);
    }

    @Override
    public int score(int seat) {
        return score;
    }

    /** Every sensor's value by name, in the order of {@link Sensor}. */
    public Map<String, Integer> sensors() {
        return new Readings().read(new Floor(this), level).byName();
    }
}
