package dev.botyard.http.rosters;

import dev.botyard.engine.text.Spelling;
import dev.botyard.http.rosters.Doubt.Remedy;
import dev.botyard.http.rosters.Doubt.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns that seem to make up a name, in order, and the doubt about them if there is one. */
record NameColumns(List<Integer> columns, @Nullable Doubt doubt) {
    static NameColumns under(Row header, List<Row> body) {
        return new ByHeadings(header, body).choose();
    }

    /** With no header, it takes the one column of names, or a first and a last name side by side. */
    static NameColumns of(List<Row> body) {
        int width = body.stream().mapToInt(row -> row.cells().size()).max().orElse(1);
        List<Integer> used =
                where(width, column -> !Column.of(body, column).cells().isEmpty());
        List<Integer> names = used.stream()
                .filter(column -> Column.of(body, column).holdsNames())
                .toList();
        if (names.isEmpty()) {
            // Such as nicknames with digits.
            names = used.stream()
                    .filter(column ->
                            used.size() == 1 || !Column.of(body, column).mostly(Cell::isData))
                    .toList();
        }
        if (body.isEmpty()) {
            return new NameColumns(List.of(0), null);
        }
        if (names.size() == 1) {
            return new NameColumns(names, unlessNames(body.get(0), Column.of(body, names.get(0))));
        }
        if (names.size() == 2 && arePair(body, names.get(0), names.get(1))) {
            return new NameColumns(names, null);
        }
        return new NameColumns(
                List.of(names.isEmpty() ? used.get(0) : names.get(0)),
                Doubt.at(
                        body.get(0),
                        Weight.GRAVE,
                        "It is not clear which columns hold the names.",
                        Remedy.NAME_COLUMNS));
    }

    private static boolean arePair(List<Row> body, int left, int right) {
        List<Column> both = List.of(Column.of(body, left), Column.of(body, right));
        return right == left + 1
                && both.get(0).mostly(Cell::isLowerCase) == both.get(1).mostly(Cell::isLowerCase)
                && both.stream()
                        .allMatch(
                                column -> column.holdsNames() && !column.holdsWholeNames() && !column.repeatsItself());
    }

    private static @Nullable Doubt unlessNames(Row row, Column column) {
        return column.mostly(cell -> cell.isData() || cell.text.contains("@"))
                ? Doubt.at(row, Weight.SLIGHT, "What is read as names has numbers or addresses.", Remedy.NAME_COLUMNS)
                : null;
    }

    private static List<Integer> where(int width, IntPredicate test) {
        return IntStream.range(0, width).filter(test).boxed().toList();
    }

    private static final class ByHeadings {
        private final Row header;
        private final List<Row> body;
        private final List<Heading> headings;
        private final List<Doubt> doubts = new ArrayList<>();

        ByHeadings(Row header, List<Row> body) {
            this.header = header;
            this.body = body;
            this.headings = header.cells().stream().map(Heading::of).toList();
        }

        NameColumns choose() {
            List<Integer> columns = columns();
            if (columns.stream().anyMatch(this::isPart)
                    || Column.of(body, columns.get(0)).mostly(Cell::isOneWord)) {
                lookForRest(columns);
            }
            columns.stream()
                    .filter(column ->
                            isPart(column) && body.size() > 1 && texts(column).isEmpty())
                    .forEach(column -> doubt(
                            Weight.SLIGHT, "The column " + Spelling.quote(header.cell(column).text) + " is empty."));
            Stream.ofNullable(unlessNames(header, Column.of(body, columns.get(0))))
                    .forEach(doubts::add);
            return new NameColumns(columns, doubts.isEmpty() ? null : doubts.get(0));
        }

        private List<Integer> columns() {
            boolean first = headings.contains(Heading.FIRST);
            boolean last = headings.contains(Heading.LAST);
            if (headings.contains(Heading.WHOLE)) {
                return one(Heading.WHOLE);
            }
            if (first && last) {
                return parts(Heading.FIRST, Heading.LAST);
            }
            if ((first || last) && headings.contains(Heading.NAME)) {
                return repeats(one(Heading.NAME), one(first ? Heading.FIRST : Heading.LAST))
                        ? one(Heading.NAME)
                        : parts(first ? Heading.FIRST : Heading.NAME, last ? Heading.LAST : Heading.NAME);
            }
            return Stream.of(Heading.BOTH, Heading.NAME, Heading.FIRST, Heading.LAST, Heading.PUPIL, Heading.OTHER_NAME)
                    .filter(headings::contains)
                    .findFirst()
                    .map(this::one)
                    .orElseGet(() -> List.of(where(headings.size(), column -> headings.get(column) != Heading.NONE)
                            .get(0)));
        }

        private List<Integer> parts(Heading first, Heading last) {
            return Stream.of(first, Heading.PREFIX, last, Heading.SECOND_LAST)
                    .flatMap(heading -> one(heading).stream())
                    .toList();
        }

        /** The column under such a heading, if any. "Surname" goes before "Legal surname". */
        private List<Integer> one(Heading heading) {
            List<Integer> all = where(headings.size(), column -> headings.get(column) == heading);
            List<Integer> plain = all.stream()
                    .filter(column -> !header.cell(column).has(Word.VARIANT))
                    .toList();
            List<Integer> rivals = plain.isEmpty() ? all : plain;
            if (rivals.stream().map(this::texts).distinct().count() > 1) {
                String one = header.cell(rivals.get(0)).text;
                String other = header.cell(rivals.get(1)).text;
                doubt(
                        one.equalsIgnoreCase(other) ? Weight.GRAVE : Weight.SLIGHT,
                        "Both " + Spelling.quote(one) + " and " + Spelling.quote(other) + " could hold the names.");
            }
            return rivals.stream().limit(1).toList();
        }

        private List<String> texts(int column) {
            return Column.of(body, column).cells().stream()
                    .map(cell -> cell.text)
                    .toList();
        }

        /** Whether "Name" is the whole name, of which the other column has a part again. */
        private boolean repeats(List<Integer> name, List<Integer> part) {
            long repeating = body.stream()
                    .filter(row ->
                            row.joined(part).isFilled() && !row.joined(name).isOneWord())
                    .filter(row -> row.joined(name).text.contains(row.joined(part).text))
                    .count();
            return repeating * 2 > body.size();
        }

        private boolean isPart(int column) {
            return headings.get(column) == Heading.FIRST || headings.get(column) == Heading.LAST;
        }

        /** A column of names under an unknown heading may hold what the chosen ones lack. */
        private void lookForRest(List<Integer> chosen) {
            boolean complete = chosen.size() > 1;
            IntStream.range(0, headings.size())
                    .filter(column -> !chosen.contains(column))
                    .filter(column -> !header.cell(column).has(Word.OTHER, Word.TITLE, Word.TITLE_OR_NAME, Word.STAFF))
                    .filter(column -> !complete || rivalsName(column, chosen))
                    .filter(column -> Column.of(body, column).holdsNames())
                    .findFirst()
                    .ifPresent(column -> doubt(
                            Weight.SLIGHT,
                            "Column " + (column + 1) + ", which begins with "
                                    + Spelling.quote(texts(column).get(0)) + ", may hold a part of each name."));
        }

        /** "Name" was taken for one half of the name, but another heading speaks of names too. */
        private boolean rivalsName(int column, List<Integer> chosen) {
            return headings.get(column) == Heading.NONE
                    && header.cell(column).has(Word.LAST, Word.SOME_NAME, Word.NAME)
                    && chosen.stream().anyMatch(each -> headings.get(each) == Heading.NAME);
        }

        private void doubt(Weight weight, String finding) {
            doubts.add(Doubt.at(header, weight, finding, Remedy.NAME_COLUMNS));
        }
    }
}
