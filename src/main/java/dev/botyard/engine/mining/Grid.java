package dev.botyard.engine.mining;

import dev.botyard.engine.Cell;

/**
 * Numbers the cells of a board row by row. A border of out-of-bounds tiles is numbered too, so a robot's neighbour
 * always has an index and no step needs a test of the edge.
 */
record Grid(int width, int height) {
    int size() {
        return stride() * (height + 2);
    }

    boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
    }

    int index(Cell cell) {
        return (cell.y() + 1) * stride() + cell.x() + 1;
    }

    Cell cell(int index) {
        return new Cell(index % stride() - 1, index / stride() - 1);
    }

    /** What one step that way adds to an index. */
    int step(Facing facing) {
        return facing.dy * stride() + facing.dx;
    }

    private int stride() {
        return width + 2;
    }
}
