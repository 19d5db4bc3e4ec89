package dev.botyard.http.rosters;

import dev.botyard.engine.text.Spelling;
import dev.botyard.http.rosters.Doubt.Remedy;
import dev.botyard.http.rosters.Doubt.Weight;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Asks of each row that is read as a pupil whether it is like the others. It only raises doubts, and changes no name. */
final class Suspicions {
    private static final Pattern SEVERAL_CELLS = Pattern.compile("[;|]|,\\S|,.*,|,$");
    private static final Pattern LEFT_OVER = Pattern.compile("(?iu)#(N/A|[A-Z/0]+[!?])|n/a|null|```\\w*|[-–—=_.?*\\s]+"
            + "|(total|sum|count|summe|gesamt|anzahl)\\b[^\\p{L}]*(\\d.*)?|(page|seite)\\b[^\\p{L}]*\\d.*");
    private static final Pattern GARBLED = Pattern.compile("\uFFFD|Ã[\u0080-¿]");
    private static final Pattern NO_PUPIL =
            Pattern.compile("(?i)(mr|mrs|ms|miss|dr|herr|frau|mme)\\.? .*|test student");

    /** A row that is read as a pupil. */
    record Entry(Row row, Cell name) {}

    private final Table table;
    private final List<Integer> nameColumns;
    private final List<Entry> entries;
    private final boolean mostAreOdd;

    /** How many rows fill each column. */
    private final int[] filling;

    /** With no header, the columns that hold only numbers, addresses and the like in most rows. */
    private final List<Integer> dataColumns;

    Suspicions(Table table, List<Integer> nameColumns, List<Entry> entries) {
        this.table = table;
        this.nameColumns = nameColumns;
        this.entries = entries;
        this.mostAreOdd = most(Suspicions::isOdd);
        this.filling = new int[table.width()];
        for (Entry entry : entries) {
            for (int column = 0; column < entry.row.cells().size(); column++) {
                filling[column] += entry.row.cell(column).isFilled() ? 1 : 0;
            }
        }
        List<Row> rest = entries.stream().skip(1).map(Entry::row).toList();
        this.dataColumns = IntStream.range(0, table.header() == null ? filling.length : 0)
                .filter(column -> !nameColumns.contains(column))
                .filter(column -> filling[column] * 2 <= entries.size()
                        || Column.of(rest, column).mostly(cell -> !cell.mayBeName()))
                .boxed()
                .toList();
    }

    Optional<Doubt> about(Entry entry) {
        Row row = entry.row;
        Cell name = entry.name;
        if (GARBLED.matcher(name.text).find()) {
            return doubt(entry, Weight.GRAVE, "has a garbled letter.", Remedy.CHARSET);
        }
        if (overflows(row)) {
            return doubt(entry, Weight.GRAVE, "has more cells than the header.", Remedy.SKIP_OR_KEEP);
        }
        if (table.separator() == Row.NO_SEPARATOR
                && SEVERAL_CELLS.matcher(name.text).find()) {
            return doubt(entry, Weight.GRAVE, "may be more than a name.", Remedy.NAME_COLUMNS);
        }
        if (LEFT_OVER.matcher(name.text).matches() || Header.isCertain(name)) {
            return doubt(entry, Weight.GRAVE, "does not look like a name.", Remedy.SKIP_OR_KEEP);
        }
        boolean first = entry.equals(entries.get(0));
        if (table.header() == null) {
            Optional<Weight> weight =
                    headsSection(entry) ? Optional.of(Weight.GRAVE) : first ? atTop(entry) : Optional.empty();
            if (weight.isPresent()) {
                return doubt(entry, weight.get(), "may be a title or a header.", Remedy.SKIP_OR_KEEP);
            }
            if (dataColumns.stream().anyMatch(column -> row.cell(column).mayBeName())) {
                return doubt(entry, Weight.SLIGHT, "has words where the other lines have none.", Remedy.SKIP_OR_KEEP);
            }
        }
        if (isOdd(name) && !mostAreOdd) {
            return doubt(entry, Weight.SLIGHT, "may not be a pupil's name.", Remedy.SKIP_OR_KEEP);
        }
        return isSparse(row, first)
                ? doubt(entry, Weight.SLIGHT, "lacks cells that the other lines have.", Remedy.SKIP_OR_KEEP)
                : Optional.empty();
    }

    private static Optional<Doubt> doubt(Entry entry, Weight weight, String finding, Remedy remedy) {
        return Optional.of(Doubt.at(entry.row, weight, Spelling.quote(entry.row.text()) + " " + finding, remedy));
    }

    private static boolean isOdd(Cell name) {
        return name.hasSign()
                || (name.isLabel() && !name.isAlsoAName())
                || (name.isPhrase() && name.has(Word.TITLE, Word.PUPIL, Word.STAFF, Word.OTHER))
                || NO_PUPIL.matcher(name.text).matches();
    }

    private boolean most(Predicate<Cell> test) {
        return entries.stream().map(Entry::name).filter(test).count() * 2 > entries.size();
    }

    private boolean overflows(Row row) {
        Row header = table.header();
        return header != null
                && row.cells().stream().skip(header.cells().size()).anyMatch(Cell::isFilled);
    }

    /** Such as "Class 9c" among the names, unless most rows are like it: teams may be "Group 1" and so on. */
    private boolean headsSection(Entry entry) {
        Cell name = entry.name;
        if (!(name.text.endsWith(":") || name.hasDigit()) || Titles.judge(entry.row) == Titles.Verdict.NAME) {
            return false;
        }
        String firstWord = name.text.replaceFirst(" .*", "");
        return !most(each -> each.text.startsWith(firstWord));
    }

    /** With no header to go by, the first row may be one that is not known, or a title. */
    private Optional<Weight> atTop(Entry entry) {
        List<Entry> others = entries.subList(1, entries.size());
        List<Cell> names = others.stream().map(Entry::name).toList();
        Cell name = entry.name;
        boolean setApart = !others.isEmpty()
                && others.get(0).row.afterGap()
                && others.stream().skip(1).noneMatch(other -> other.row.afterGap());
        boolean narrow = others.stream()
                .allMatch(
                        other -> other.row.filled().size() > entry.row.filled().size());
        if (others.size() > 1
                && (setApart || narrow || (name.hasDigit() && names.stream().noneMatch(Cell::hasDigit)))) {
            return Optional.of(Weight.GRAVE);
        }
        boolean speaksOfNames = name.telling().has(Word.FIRST, Word.LAST, Word.NAME, Word.SOME_NAME, Word.STAFF)
                || Heading.of(entry.row.filled().get(0)) != Heading.NONE
                || Word.plain(name.text).matches(".+liste?");
        return speaksOfNames || Titles.standsOut(name, names) ? Optional.of(Weight.SLIGHT) : Optional.empty();
    }

    /** Such as a footer, or a gradebook's line below the header, which has no id. */
    private boolean isSparse(Row row, boolean first) {
        Row header = table.header();
        if (entries.size() < 2 || (!first && row.filled().size() > 1)) {
            return false;
        }
        List<Integer> lacking = IntStream.range(0, filling.length)
                .filter(column -> filling[column] == entries.size() - 1
                        && !row.cell(column).isFilled())
                .boxed()
                .toList();
        boolean lacksId = header != null
                && lacking.stream()
                        .anyMatch(column -> Word.plain(header.cell(column).text).endsWith("id"));
        return lacking.size() > 1
                || (first && lacksId)
                || (header == null && lacking.stream().anyMatch(nameColumns::contains));
    }
}
