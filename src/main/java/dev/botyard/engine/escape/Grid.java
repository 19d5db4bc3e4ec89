package dev.botyard.engine.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.chance.RandomStream;

/** The floor's geometry. A place is a cell packed into an int, with y above the low byte, so it unpacks by shifts. */
record Grid(int width, int height, boolean wrap) {
    private static final int X_BITS = 8;
    private static final int X_MASK = (1 << X_BITS) - 1;

    static int place(Cell cell) {
        return place(cell.x(), cell.y());
    }

    static Cell cell(int place) {
        return new Cell(x(place), y(place));
    }

    int area() {
        return width * height;
    }

    /** From 0 to below {@link #area}. */
    int index(int place) {
        return y(place) * width + x(place);
    }

    int randomPlace(RandomStream random) {
        int x = random.below(width);
        return place(x, random.below(height));
    }

    int offsetX(int from, int to) {
        return offset(x(to) - x(from), width);
    }

    int offsetY(int from, int to) {
        return offset(y(to) - y(from), height);
    }

    /** In king's moves. */
    int distance(int from, int to) {
        return Math.max(Math.abs(offsetX(from, to)), Math.abs(offsetY(from, to)));
    }

    Move towards(int from, int to) {
        return Move.along(offsetX(from, to), offsetY(from, to));
    }

    /** The neighbouring place, or the same one where the step would leave the floor. */
    int step(int from, Move move) {
        return step(from, move.dx(), move.dy());
    }

    /** As a step {@link #towards} that place. */
    int approach(int from, int to) {
        return step(from, Integer.signum(offsetX(from, to)), Integer.signum(offsetY(from, to)));
    }

    private int step(int from, int dx, int dy) {
        int x = x(from) + dx;
        int y = y(from) + dy;
        if (x >= 0 && x < width && y >= 0 && y < height) {
            return place(x, y);
        }
        return wrap ? place(Math.floorMod(x, width), Math.floorMod(y, height)) : from;
    }

    /** The shorter way round. When both are equal it is the negative one: west, or north. */
    private int offset(int difference, int size) {
        if (!wrap) {
            return difference;
        }
        // Masks of the sign stand in for two tests, which a processor would guess wrong for every other robot.
        int forwards = difference + (size & (difference >> 31));
        return forwards - (size & ((size - 1 - 2 * forwards) >> 31));
    }

    private static int place(int x, int y) {
        return (y << X_BITS) | x;
    }

    private static int x(int place) {
        return place & X_MASK;
    }

    private static int y(int place) {
        return place >> X_BITS;
    }
}
