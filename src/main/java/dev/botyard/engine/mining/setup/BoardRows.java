package dev.botyard.engine.mining.setup;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Faults;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.mining.Board;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.board.Grid;
import dev.botyard.engine.mining.board.Tile;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Checks the rows of a board that a user drew. */
public final class BoardRows {
    private BoardRows() {}

    /** The board's size, or {@link InvalidInput} with the first fault of each row. */
    public static Grid check(List<String> rows) {
        if (rows.isEmpty() || rows.size() > Board.MAX_SIDE) {
            throw wrongSize("", "A board has 1 to " + Board.MAX_SIDE + " rows, not " + rows.size() + ".");
        }
        Faults faults = new Faults();
        for (int y = 0; y < rows.size(); y++) {
            int row = y;
            faults.check(() -> checkRow(rows.get(row), row));
        }
        faults.throwIfAny();

        int width = rows.get(0).length();
        for (int y = 1; y < rows.size(); y++) {
            if (rows.get(y).length() != width) {
                faults.add(
                        "/" + y,
                        "uneven_rows",
                        "Row " + y + " has " + rows.get(y).length() + " tiles and row 0 has " + width
                                + ". All rows must be equally long.");
            }
        }
        faults.throwIfAny();
        if (width * rows.size() < Mining.GAME.seats()) {
            throw wrongSize("", "A board needs at least 2 tiles, one for each robot.");
        }
        return new Grid(width, rows.size());
    }

    private static void checkRow(@Nullable String row, int y) {
        if (row == null) {
            throw new InvalidInput("/" + y, "required", "Row " + y + " must be a string of tiles, not null.");
        }
        for (int x = 0; x < row.length(); x++) {
            int symbol = row.codePointAt(x);
            if (!Tile.isSymbol(symbol)) {
                throw new InvalidInput(
                        "/" + y,
                        "unknown_tile",
                        String.format(
                                Locale.ROOT,
                                "`%c` (U+%04X) at %s is not a tile. The tiles are . ? ~ # c s g.",
                                symbol,
                                symbol,
                                new Cell(x, y)));
            }
        }
        if (row.isEmpty() || row.length() > Board.MAX_SIDE) {
            throw wrongSize("/" + y, "A row has 1 to " + Board.MAX_SIDE + " tiles, not " + row.length() + ".");
        }
    }

    private static InvalidInput wrongSize(String pointer, String detail) {
        return new InvalidInput(pointer, "out_of_range", detail);
    }
}
