package dev.botyard.http.rosters;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the row that names the columns. */
final class Header {
    private static final int ROWS_SEARCHED = 50;

    /** How far a header may be below a title such as "Name: Mrs Hill". */
    private static final int REACH_OF_A_TITLE = 5;

    private Header() {}

    /** A header that is skipped still names the columns, unless all is skipped down to another one. */
    static Optional<Row> find(List<Row> rows, Set<Integer> skipped) {
        int found = -1;
        for (int at = 0; at < Math.min(rows.size(), ROWS_SEARCHED); at++) {
            boolean wanted = found < 0
                    || givesWay(rows, found, at)
                    || rows.subList(found, at).stream().allMatch(row -> skipped.contains(row.line()));
            if (wanted && isHeader(rows, at)) {
                found = at;
            }
        }
        return found < 0 ? Optional.empty() : Optional.of(rows.get(found));
    }

    /** Whether a row among the names is a header beyond doubt. */
    static boolean isAnother(Row row, Row first) {
        return row.saysTheSameAs(first)
                || (row.filled().stream().anyMatch(Header::isCertain)
                        && row.filled().stream().filter(Cell::isLabel).count() > 1);
    }

    /** Whether a header is no more than a word such as "Player", above names of one word. */
    static boolean mayBePupil(Row header, List<Row> rows) {
        Cell first = header.filled().get(0);
        List<Row> below = rows.subList(rows.indexOf(header) + 1, rows.size());
        return header.filled().size() == 1
                && first.isAlsoAName()
                && !Column.of(below, header.cells().indexOf(first)).holdsWholeNames();
    }

    /** Whether the cell can be nothing but a heading of names. */
    static boolean isCertain(Cell cell) {
        Heading heading = Heading.of(cell);
        return heading != Heading.NONE && heading != Heading.PUPIL && !cell.isAlsoAName();
    }

    private static boolean givesWay(List<Row> rows, int upper, int lower) {
        int filled = rows.get(upper).filled().size();
        boolean fuller = rows.get(lower).filled().size() > filled;
        return (fuller && filled <= 2 && lower - upper <= REACH_OF_A_TITLE)
                || (lower == upper + 1
                        && filled == 1
                        && rows.get(upper).filled().get(0).has(Word.PUPIL));
    }

    private static boolean isHeader(List<Row> rows, int at) {
        Row row = rows.get(at);
        List<Row> below = rows.subList(at + 1, rows.size());
        List<Integer> headed = IntStream.range(0, row.cells().size())
                .filter(column -> Heading.of(row.cell(column)) != Heading.NONE)
                .filter(column ->
                        isCertain(row.cell(column)) || !Column.of(below, column).holdsRoles())
                .boxed()
                .toList();
        if (headed.isEmpty()) {
            return false;
        }
        Cell first = row.cell(headed.get(0));
        boolean aboveWholeNames =
                first.isOneWord() && Column.of(below, headed.get(0)).holdsWholeNames();
        boolean alsoNames = headed.stream().map(row::cell).allMatch(Cell::isAlsoAName);
        if (hasFirstAndLast(row)) {
            return true;
        }
        if (alsoNames && !areTitles(rows, at) && !(at == 1 && aboveWholeNames)) {
            return false;
        }
        if (row.filled().size() == 1) {
            return headsOneColumn(row, headed.get(0), below)
                    && (!alsoNames || (first.isOneWord() && !first.has(Word.SHORT_NAME)));
        }
        if (headed.stream().map(row::cell).anyMatch(Header::isCertain)) {
            return true;
        }
        // What is left could be a pupil's role or surname, so the rest of the row or the column must bear it out.
        boolean leads = first.equals(row.filled().get(0));
        boolean borneOut = alsoNames
                ? (leads || row.filled().get(0).isLabel()) && aboveWholeNames && !first.has(Word.SHORT_NAME)
                : leads || aboveWholeNames;
        return !below.isEmpty() && (borneOut || headsOtherColumn(row, below));
    }

    private static boolean hasFirstAndLast(Row row) {
        return row.filled().stream().map(Heading::of).toList().containsAll(List.of(Heading.FIRST, Heading.LAST));
    }

    /** Above a table of several columns, a word by itself is a title. */
    private static boolean headsOneColumn(Row row, int column, List<Row> below) {
        boolean table = below.stream().filter(each -> each.filled().size() > 1).count() * 2 > below.size();
        return !table || (row.cells().size() > 1 && Column.of(below, column).holdsNames());
    }

    private static boolean areTitles(List<Row> rows, int count) {
        return rows.get(count).afterGap() || rows.subList(0, count).stream().allMatch(Titles::hasSignOfTitle);
    }

    private static boolean headsOtherColumn(Row row, List<Row> below) {
        return IntStream.range(0, row.cells().size()).anyMatch(at -> {
            Cell cell = row.cell(at);
            if (!cell.isFilled() || Heading.of(cell) != Heading.NONE) {
                return false;
            }
            Column column = Column.of(below, at);
            return (cell.telling().isLabel() && !column.mostly(Cell::isLabel))
                    || (cell.mayBeName() && column.mostly(Cell::isData));
        });
    }
}
