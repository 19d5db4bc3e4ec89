package dev.botyard.engine.escape;

import dev.botyard.engine.Cell;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The rectangle that a sensor watches, as offsets from the player. {@code from} and {@code to} are both in it. */
public record SensorZone(Sensor sensor, Cell from, Cell to) {
    @SuppressWarnings("EnumOrdinal") // Sensor and Move list the eight directions in the same order.
    public static List<SensorZone> on(EscapeRules rules) {
        Grid grid = new Grid(rules.width(), rules.height(), rules.wrap());
        IntSummaryStatistics across = reach(
                rules.width(), (from, to) -> grid.offsetX(Grid.place(new Cell(from, 0)), Grid.place(new Cell(to, 0))));
        IntSummaryStatistics down = reach(
                rules.height(), (from, to) -> grid.offsetY(Grid.place(new Cell(0, from)), Grid.place(new Cell(0, to))));
        List<SensorZone> far = new ArrayList<>();
        List<SensorZone> near = new ArrayList<>();
        for (Move way : Move.values()) {
            if (way.dx() != 0 || way.dy() != 0) {
                Cell next = new Cell(way.dx(), way.dy());
                Cell last = new Cell(furthest(way.dx(), across), furthest(way.dy(), down));
                far.add(between(Sensor.values()[Sensor.SENSE_N.ordinal() + way.ordinal()], next, last));
                near.add(between(Sensor.values()[Sensor.JUNK_N.ordinal() + way.ordinal()], next, next));
            }
        }
        far.addAll(near);
        return List.copyOf(far);
    }

    /** The offsets that occur along one axis. */
    private static IntSummaryStatistics reach(int size, IntBinaryOperator offset) {
        return IntStream.range(0, size)
                .flatMap(cell -> IntStream.of(offset.applyAsInt(0, cell), offset.applyAsInt(cell, 0)))
                .summaryStatistics();
    }

    private static int furthest(int sign, IntSummaryStatistics reach) {
        return sign == 0 ? 0 : sign < 0 ? reach.getMin() : reach.getMax();
    }

    private static SensorZone between(Sensor sensor, Cell one, Cell other) {
        return new SensorZone(
                sensor,
                new Cell(Math.min(one.x(), other.x()), Math.min(one.y(), other.y())),
                new Cell(Math.max(one.x(), other.x()), Math.max(one.y(), other.y())));
    }
}
