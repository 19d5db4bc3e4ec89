package dev.botyard.http.rosters;

import dev.botyard.http.rosters.Doubt.Weight;
import dev.botyard.service.rosters.RosterName;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a roster was read, and what importing it would do. */
public record RosterPreview(
        List<ColumnView> columns,
        List<Integer> nameColumns,
        List<NameView> items,
        List<String> missing,
        List<SkippedLine> skipped,
        List<DoubtView> doubts,
        List<DoubtView> warnings) {
    private static final int SAMPLES = 3;

    record ColumnView(int number, @Nullable String heading, List<String> samples) {}

    record NameView(
            @Nullable Integer line, String name, @Nullable String externalId, boolean known) {}

    record DoubtView(
            String pointer,
            @Nullable String parameter,
            String code,
            String detail,
            String finding,
            @Nullable Integer line) {
        static DoubtView of(Doubt doubt) {
            return new DoubtView(
                    doubt.pointer(),
                    doubt.remedy().parameter,
                    doubt.code(),
                    doubt.detail(),
                    doubt.finding(),
                    doubt.line());
        }
    }

    /**
     * Sets a roster beside the pupils who are there already.
     *
     * @param known whether a name has an account already
     * @param missing the names of those who have one, and are not on this roster
     */
    public static RosterPreview of(Roster roster, Predicate<RosterName> known, List<String> missing) {
        return new RosterPreview(
                roster.columns,
                roster.nameColumns.stream().map(column -> column + 1).toList(),
                roster.names().stream()
                        .map(name -> new NameView(name.line(), name.text(), name.externalId(), known.test(name)))
                        .toList(),
                missing,
                roster.skipped(),
                roster.doubts(weight -> weight != Weight.WARNING).stream()
                        .map(DoubtView::of)
                        .toList(),
                roster.doubts(weight -> weight == Weight.WARNING).stream()
                        .map(DoubtView::of)
                        .toList());
    }

    static List<ColumnView> columnsOf(Table table, List<Row> body) {
        Row header = table.header();
        return IntStream.range(0, table.width())
                .mapToObj(column -> new ColumnView(
                        column + 1,
                        header != null && header.cell(column).isFilled() ? header.cell(column).text : null,
                        Column.of(body, column).cells().stream()
                                .limit(SAMPLES)
                                .map(cell -> cell.text)
                                .toList()))
                .toList();
    }
}
