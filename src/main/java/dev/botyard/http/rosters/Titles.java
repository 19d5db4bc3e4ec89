package dev.botyard.http.rosters;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells the titles above a list from its first names. */
final class Titles {
    private static final int MOST_WITHOUT_HEADER = 5;

    /** "Student 1" and "Pupil A" stand for people. */
    private static final Pattern NUMBERED = Pattern.compile("\\S+ (\\d+|\\p{L})");

    /** What a row can be taken for. */
    enum Verdict {
        TITLE,
        /** Such as "Robotics Group", which could be a person. */
        LIKELY_TITLE,
        NAME
    }

    private Titles() {}

    /** How many rows at the top of a list with no header are titles. In "Group 1", "Group 2" and so on, none is. */
    static int count(List<Row> rows) {
        int leading =
                (int) rows.stream().takeWhile(row -> judge(row) != Verdict.NAME).count();
        return leading <= MOST_WITHOUT_HEADER && leading < rows.size() ? leading : 0;
    }

    /** How many of them are a word such as "Name", which is no pupil's whatever the sender says. */
    static int countHeadings(List<Row> rows) {
        return (int) rows.stream()
                .takeWhile(row -> row.filled().size() == 1
                        && Header.isCertain(row.filled().get(0)))
                .count();
    }

    static Verdict judge(Row row) {
        Cell cell = row.filled().get(0);
        if (row.filled().size() > 1 || cell.isAlsoAName()) {
            return Verdict.NAME;
        }
        if (cell.text.endsWith(":") || cell.text.startsWith("# ")) {
            return Verdict.TITLE;
        }
        boolean titleWord = cell.has(Word.TITLE)
                || (cell.telling().has(Word.PUPIL)
                        && !NUMBERED.matcher(cell.text).matches());
        if (!titleWord && !cell.has(Word.TITLE_OR_NAME)) {
            return Header.isCertain(cell) ? Verdict.TITLE : Verdict.NAME;
        }
        if (cell.isLabel() || cell.hasSign() || cell.isPhrase()) {
            return Verdict.TITLE;
        }
        // "Clase Robótica" is a title, and "Emmanuel Clase" is not.
        boolean leading = Word.plain(cell.text).matches("clas+e.*") && !cell.text.contains(",");
        return titleWord || leading ? Verdict.LIKELY_TITLE : Verdict.NAME;
    }

    /** Whether a row above a header has anything that a pupil's row would not. */
    static boolean hasSignOfTitle(Row row) {
        Cell first = row.filled().get(0);
        return judge(row) != Verdict.NAME
                || (first.isLabel() && !first.isAlsoAName())
                || first.text.endsWith(":")
                || (row.filled().size() == 1 && (first.hasSign() || first.isPhrase()));
    }

    /** Whether a name is written as none of the others is, as a heading in an unknown language would be. */
    static boolean standsOut(Cell name, List<Cell> others) {
        List<Predicate<Cell>> traits = List.of(
                Cell::isOneWord,
                Cell::isPhrase,
                Cell::isUpperCase,
                Cell::isLowerCase,
                cell -> cell.text.contains("(") || cell.text.contains("["),
                cell -> !cell.text.contains(","),
                cell -> cell.isLatin() == name.isLatin());
        return !others.isEmpty() && traits.stream().anyMatch(trait -> trait.test(name) && isRare(trait, others));
    }

    private static boolean isRare(Predicate<Cell> trait, List<Cell> cells) {
        return cells.stream().filter(trait).count() * 5 < cells.size();
    }
}
