package dev.botyard.http.rosters;

import dev.botyard.engine.text.Spelling;
import dev.botyard.http.rosters.Doubt.Remedy;
import dev.botyard.http.rosters.Doubt.Weight;
import dev.botyard.http.rosters.SkippedLine.Reason;
import dev.botyard.http.rosters.Suspicions.Entry;
import dev.botyard.service.rosters.RosterName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file in four steps. {@link Table} splits it and finds its header. {@link NameColumns} says where the names are.
 * This class leaves out the rows that hold no pupil, each with its reason. {@link Suspicions} has a look at the rest.
 *
 * <p>A sender who names the columns has turned guessing off. Then only headers, what stands above them and rows with no
 * name are left out, and a doubt is only a warning.
 */
final class RosterReader {
    private static final Pattern LIST_MARK = Pattern.compile("^(\\d{1,3}[.)]|[-*•])\\s+");

    /** The lines that Canvas adds to a gradebook. */
    private static final Set<String> GRADEBOOK = Set.of("Points Possible", "Student, Test");

    private final Table table;
    private final Choices choices;
    private final List<SkippedLine> skipped = new ArrayList<>();
    private final List<Doubt> doubts = new ArrayList<>();

    private RosterReader(Table table, Choices choices) {
        this.table = table;
        this.choices = choices;
    }

    static Roster read(String text, Choices choices) {
        Table table = Table.of(text, choices);
        choices.requireWithin(table.width());
        return new RosterReader(table, choices).read();
    }

    private Roster read() {
        List<Row> body = body();
        List<Integer> columns = choices.guessing() ? guessColumns(body) : choices.nameColumns();
        List<Entry> entries = withoutListMarks(withoutStaff(named(body, columns), columns));
        Suspicions suspicions = new Suspicions(table, columns, entries);
        entries.forEach(entry -> suspicions.about(entry).ifPresent(this::doubt));
        List<RosterName> names = names(entries);
        skipped.sort(Comparator.comparingInt(SkippedLine::line));
        return new Roster(RosterPreview.columnsOf(table, body), columns, names, skipped, doubts);
    }

    /** The rows below the header, or with none below the titles. */
    private List<Row> body() {
        Row header = table.header();
        List<Row> above = new ArrayList<>();
        List<Row> body = new ArrayList<>();
        for (Row row : table.rows()) {
            if (choices.skipLines().contains(row.line())) {
                skip(row, Reason.ASKED);
            } else if (header != null && row.line() == header.line()) {
                skip(row, Reason.HEADER);
            } else {
                (header != null && row.line() < header.line() ? above : body).add(row);
            }
        }
        if (header == null) {
            return withoutTitles(body);
        }
        body.addAll(0, keptAbove(header, above, body));
        return body;
    }

    private List<Row> withoutTitles(List<Row> rows) {
        int titles = choices.guessing() ? Titles.count(rows) : Titles.countHeadings(rows);
        for (Row row : rows.subList(0, titles)) {
            skip(row, Reason.TITLE);
            if (Titles.judge(row) == Titles.Verdict.LIKELY_TITLE) {
                doubt(row, Weight.SLIGHT, "is left out as a title, but may be a pupil.");
            }
        }
        return rows.subList(titles, rows.size());
    }

    /** Sorting a list can move its header down among the pupils. Those above it are kept if guessing is off. */
    private List<Row> keptAbove(Row header, List<Row> above, List<Row> below) {
        List<Cell> firstCells = below.stream().map(row -> row.filled().get(0)).toList();
        List<Row> likePupils = above.stream()
                .filter(row ->
                        row.filled().size() >= Math.min(header.filled().size(), 3) && !Titles.hasSignOfTitle(row))
                .toList();
        if (likePupils.size() == 1
                && (header.afterGap()
                        || Titles.standsOut(likePupils.get(0).filled().get(0), firstCells))) {
            likePupils = List.of();
        }
        long asFull = likePupils.stream()
                .filter(row -> row.filled().size() >= header.filled().size())
                .count();
        for (Row row : above) {
            boolean likePupil = likePupils.contains(row);
            if (likePupil) {
                doubt(row, asFull > 1 ? Weight.GRAVE : Weight.SLIGHT, "may be a pupil, but stands above the header.");
            }
            if (!likePupil || choices.guessing()) {
                skip(row, Reason.ABOVE_HEADER);
            }
        }
        if (Header.mayBePupil(header, table.rows()) && !choices.skipLines().contains(header.line())) {
            doubt(header, Weight.SLIGHT, "is left out as the header, but may be a pupil.");
        }
        return choices.guessing() ? List.of() : likePupils;
    }

    private List<Integer> guessColumns(List<Row> body) {
        Row header = table.header();
        NameColumns guess = header == null ? NameColumns.of(body) : NameColumns.under(header, body);
        if (guess.doubt() != null) {
            doubt(guess.doubt());
        }
        return guess.columns();
    }

    /** The rows that have a name. A header may come again on each page, or begin another table, as in a meeting's report. */
    private List<Entry> named(List<Row> body, List<Integer> firstColumns) {
        Row header = table.header();
        List<Entry> entries = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        List<Integer> columns = firstColumns;
        boolean laterTable = false;
        for (int at = 0; at < body.size(); at++) {
            Row row = body.get(at);
            Row next = at + 1 < body.size() ? body.get(at + 1) : null;
            Cell name = row.joined(columns);
            if (header != null && Header.isAnother(row, header)) {
                skip(row, Reason.HEADER);
                laterTable = !row.saysTheSameAs(header);
                columns = choices.guessing() && laterTable
                        ? NameColumns.under(row, List.of()).columns()
                        : firstColumns;
            } else if (header != null && next != null && isTitleOf(row, next, header)) {
                skip(row, Reason.ABOVE_HEADER);
            } else if (!name.isFilled()) {
                skipNameless(row, next, columns);
            } else if (choices.guessing() && GRADEBOOK.contains(name.text)) {
                skip(row, Reason.GRADEBOOK);
            } else if (!seen.add(RosterName.reading(name.text)) && laterTable) {
                skip(row, Reason.REPEATED);
            } else {
                entries.add(new Entry(row, name));
                if (laterTable) {
                    doubt(row, Weight.GRAVE, "is in another table than the first names.");
                }
            }
        }
        return entries;
    }

    private static boolean isTitleOf(Row row, Row next, Row header) {
        return row.filled().size() == 1 && Header.isAnother(next, header) && Titles.hasSignOfTitle(row);
    }

    private void skipNameless(Row row, @Nullable Row next, List<Integer> columns) {
        boolean gradebook = next != null && next.joined(columns).text.equals("Points Possible");
        skip(row, gradebook ? Reason.GRADEBOOK : Reason.NO_NAME);
        if (!gradebook) {
            doubt(Doubt.at(row, Weight.GRAVE, Spelling.quote(row.text()) + " has no name.", Remedy.SKIP));
        }
    }

    /** Where a column gives each row's role, and some are pupils, teachers and parents are not. */
    private List<Entry> withoutStaff(List<Entry> entries, List<Integer> nameColumns) {
        List<Row> rows = entries.stream().map(Entry::row).toList();
        int roles = IntStream.range(0, choices.guessing() ? table.width() : 0)
                .filter(column -> !nameColumns.contains(column))
                .filter(column -> Column.of(rows, column).holdsRoles())
                .filter(column -> rows.stream().anyMatch(row -> row.cell(column).isOnly(Word.PUPIL, Word.MEMBER)))
                .findFirst()
                .orElse(-1);
        List<Entry> pupils = new ArrayList<>();
        for (Entry entry : entries) {
            if (roles >= 0 && entry.row().cell(roles).has(Word.STAFF)) {
                skip(entry.row(), Reason.STAFF);
                String finding = Spelling.quote(entry.name().text) + " is left out, since the role is "
                        + Spelling.quote(entry.row().cell(roles).text) + ".";
                doubt(new Doubt(Weight.WARNING, "not_a_pupil", "", entry.row().line(), finding, Remedy.KEEP));
            } else {
                pupils.add(entry);
            }
        }
        return pupils;
    }

    private static List<Entry> withoutListMarks(List<Entry> entries) {
        if (!entries.stream()
                .allMatch(entry -> LIST_MARK.matcher(entry.name().text).find())) {
            return entries;
        }
        return entries.stream()
                .map(entry -> new Entry(
                        entry.row(),
                        Cell.of(LIST_MARK.matcher(entry.name().text).replaceFirst(""))))
                .toList();
    }

    /** A pupil who is there again with the same id, as in a list of enrolments, is one pupil. */
    private List<RosterName> names(List<Entry> entries) {
        Integer idColumn = choices.idColumn();
        Set<List<String>> seen = new HashSet<>();
        List<RosterName> names = new ArrayList<>();
        for (Entry entry : entries) {
            String id = idColumn == null ? "" : entry.row().cell(idColumn).text;
            if (id.isEmpty() || seen.add(List.of(id, RosterName.reading(entry.name().text)))) {
                names.add(new RosterName(
                        entry.name().text,
                        id.isEmpty() ? null : id,
                        "",
                        entry.row().line()));
            } else {
                skip(entry.row(), Reason.REPEATED);
            }
        }
        return names;
    }

    private void skip(Row row, Reason reason) {
        skipped.add(SkippedLine.of(row, reason));
    }

    private void doubt(Row row, Weight weight, String finding) {
        doubt(Doubt.at(row, weight, Spelling.quote(row.text()) + " " + finding, Remedy.SKIP_OR_KEEP));
    }

    private void doubt(Doubt doubt) {
        doubts.add(choices.guessing() ? doubt : doubt.overruled());
    }
}
