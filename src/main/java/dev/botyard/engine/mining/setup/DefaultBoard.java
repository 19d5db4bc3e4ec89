package dev.botyard.engine.mining.setup;

import dev.botyard.engine.Cell;
import dev.botyard.engine.chance.RandomStream;
import dev.botyard.engine.mining.Board;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.board.Grid;
import dev.botyard.engine.mining.board.Tile;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out a seed's board: one half at random, and the other half the same turned by 180 degrees. */
public final class DefaultBoard {
    private static final int WIDTH = 15;
    private static final int HEIGHT = 11;
    private static final int CELLS = WIDTH * HEIGHT;
    private static final int CLEAR_MOVES = 2;
    private static final Grid GRID = new Grid(WIDTH, HEIGHT);

    public static final Cell WEST_START = new Cell(0, HEIGHT / 2);
    public static final Cell EAST_START = new Cell(WIDTH - 1, HEIGHT / 2);

    private static final String TILES_OF_A_HALF =
            "g".repeat(2) + "s".repeat(4) + "c".repeat(6) + "#".repeat(18) + "?".repeat(3) + "~".repeat(6);

    /** The cells before the centre in reading order, but for those kept clear around the starts. */
    private static final int[] OPEN_HALF = IntStream.range(0, CELLS / 2)
            .filter(cell -> moves(WEST_START, cell) > CLEAR_MOVES && moves(EAST_START, cell) > CLEAR_MOVES)
            .toArray();

    private DefaultBoard() {}

    /** Draws again while out-of-bounds tiles wall in any part of the board. */
    static Board draw(RandomStream chance) {
        List<String> rows = scatter(chance);
        while (!isConnected(rows)) {
            rows = scatter(chance);
        }
        return Board.of(rows);
    }

    private static List<String> scatter(RandomStream chance) {
        char[] tiles = ".".repeat(CELLS).toCharArray();
        int[] free = OPEN_HALF.clone();
        for (int placed = 0; placed < TILES_OF_A_HALF.length(); placed++) {
            int pick = placed + chance.below(free.length - placed);
            int cell = free[pick];
            free[pick] = free[placed];
            tiles[cell] = TILES_OF_A_HALF.charAt(placed);
            tiles[CELLS - 1 - cell] = tiles[cell];
        }
        return IntStream.range(0, HEIGHT)
                .mapToObj(y -> new String(tiles, y * WIDTH, WIDTH))
                .toList();
    }

    /** Floods the board from a start, crossing out each tile reached, and looks for any that is left. */
    private static boolean isConnected(List<String> rows) {
        byte[] tiles = GRID.tilesOf(rows);
        flood(tiles, GRID.index(WEST_START));
        return IntStream.range(0, tiles.length).allMatch(index -> tiles[index] == Tile.OUT_OF_BOUNDS);
    }

    private static void flood(byte[] tiles, int index) {
        if (tiles[index] != Tile.OUT_OF_BOUNDS) {
            tiles[index] = Tile.OUT_OF_BOUNDS;
            for (Facing way : Facing.values()) {
                flood(tiles, index + GRID.step(way));
            }
        }
    }

    private static int moves(Cell from, int cell) {
        return Math.abs(cell % WIDTH - from.x()) + Math.abs(cell / WIDTH - from.y());
    }
}
