package dev.botyard.engine.mining;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.botyard.engine.Cell;
import dev.botyard.engine.mining.board.Grid;
import dev.botyard.engine.mining.setup.BoardRows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable rectangle of tiles, without the robots. */
public final class Board {
    public static final int MAX_SIDE = 64;

    private final Grid grid;
    private final byte[] tiles;

    /** Takes ownership of {@code tiles}. */
    Board(Grid grid, byte[] tiles) {
        this.grid = grid;
        this.tiles = tiles;
    }

    /** Reads rows of tile symbols. Faults point from the list, such as {@code /1} for the second row. */
    public static Board of(List<String> rows) {
        Grid grid = BoardRows.check(rows);
        return new Board(grid, grid.tilesOf(rows));
    }

    public List<String> rows() {
        String[] rows = new String[grid.height()];
        Arrays.setAll(rows, y -> new String(tiles, grid.index(new Cell(0, y)), grid.width(), US_ASCII));
        return List.of(rows);
    }

    Grid grid() {
        return grid;
    }

    /** The cells that hold a tile which is in bounds, in reading order. */
    List<Cell> cellsWith(byte tile) {
        return IntStream.range(0, tiles.length)
                .filter(index -> tiles[index] == tile)
                .mapToObj(grid::cell)
                .toList();
    }

    byte[] copyOfTiles() {
        return tiles.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && grid.equals(board.grid) && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    @Override
    public String toString() {
        return String.join("\n", rows());
    }
}
