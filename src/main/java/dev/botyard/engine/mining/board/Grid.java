package dev.botyard.engine.mining.board;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.botyard.engine.Cell;
import dev.botyard.engine.mining.Facing;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers the cells of a board row by row. A border of out-of-bounds tiles is numbered too, so a robot's neighbour
 * always has an index and no step needs a test of the edge.
 */
public record Grid(int width, int height) {
    /** By {@link Facing}. Every action takes a step, and a switch in their place slows a turn by an eighth. */
    private static final int[] DX = {0, 1, 0, -1};

    private static final int[] DY = {-1, 0, 1, 0};

    public int size() {
        return stride() * (height + 2);
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
    }

    public int index(Cell cell) {
        return (cell.y() + 1) * stride() + cell.x() + 1;
    }

    public Cell cell(int index) {
        return new Cell(index % stride() - 1, index / stride() - 1);
    }

    /** What one step that way adds to an index. */
    @SuppressWarnings("EnumOrdinal")
    public int step(Facing facing) {
        return DY[facing.ordinal()] * stride() + DX[facing.ordinal()];
    }

    /** The tiles that valid rows draw, by index. */
    public byte[] tilesOf(List<String> rows) {
        byte[] tiles = new byte[size()];
        Arrays.fill(tiles, Tile.OUT_OF_BOUNDS);
        for (int y = 0; y < height; y++) {
            System.arraycopy(rows.get(y).getBytes(US_ASCII), 0, tiles, index(new Cell(0, y)), width);
        }
        return tiles;
    }

    private int stride() {
        return width + 2;
    }
}
