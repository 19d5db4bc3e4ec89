package dev.botyard.engine;

/** A place on a board: x grows east and y south from (0, 0) at the top left. */
public record Cell(int x, int y) {
    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
