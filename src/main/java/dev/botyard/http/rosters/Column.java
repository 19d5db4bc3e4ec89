package dev.botyard.http.rosters;

import java.util.List;
import java.util.function.Predicate;

/** The first cells of a column that are not empty, which are enough to tell what it holds. */
record Column(List<Cell> cells) {
    private static final int ROWS_LOOKED_AT = 40;

    static Column of(List<Row> rows, int column) {
        return new Column(rows.stream()
                .limit(ROWS_LOOKED_AT)
                .map(row -> row.cell(column))
                .filter(Cell::isFilled)
                .toList());
    }

    boolean mostly(Predicate<Cell> test) {
        return cells.stream().filter(test).count() * 2 > cells.size();
    }

    boolean holdsRoles() {
        boolean mayBeSurnames = cells.stream().filter(Cell::isRole).allMatch(Cell::isAlsoAName);
        return mayBeSurnames
                ? distinct() < cells.size() && cells.stream().allMatch(Cell::isRole)
                : mostly(Cell::isRole);
    }

    boolean holdsNames() {
        return mostly(Cell::mayBeName) && !holdsRoles() && !mostly(cell -> cell.has(Word.TITLE));
    }

    boolean holdsWholeNames() {
        return holdsNames() && mostly(cell -> !cell.isOneWord());
    }

    /** As a column of teams or subjects does. */
    boolean repeatsItself() {
        return distinct() * 2 <= cells.size();
    }

    private long distinct() {
        return cells.stream().map(cell -> cell.text).distinct().count();
    }
}
