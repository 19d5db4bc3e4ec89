package dev.botyard.http.contests.roster;

import dev.botyard.engine.InvalidInput;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a roster file is laid out: its separator, titles and header, and where the names are.
 *
 * @param width how many cells a row may fill
 */
record RosterLayout(
        char separator,
        List<RosterRow> titles,
        @Nullable RosterRow header,
        List<RosterRow> body,
        List<Integer> nameColumns,
        int width) {
    private static final Pattern DECLARED =
            Pattern.compile("\"?sep=([^\\r\\n\"])\"?(?=[,;\\t ]*(\\R|$))[,;\\t ]*", Pattern.CASE_INSENSITIVE);
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
    private static final int MOST_TITLES = 5;

    /** Words of titles that are also people's names, and so decide nothing without a number. */
    static final String TITLE_OR_NAME = "(list|liste|grade|klas)";

    private static final Pattern TITLE = Pattern.compile(
            "(?iuU)^#\\s|:$|\\b(class|roster|period|year|group|contest|report|export(ed)?|klasse|\\w+liste|classe|clase)\\b"
                    // "Student 1" and "Pupil A" stand for people.
                    + "|\\b(student|pupil)(s|(?!\\s(\\d+|\\p{L})$))\\b"
                    + "|\\b" + TITLE_OR_NAME + "\\b.*\\d");

    /** Numbers, dates, class names such as 9b, and mail addresses. */
    private static final Pattern NO_NAME = Pattern.compile("[^\\p{L}]*|\\p{L}{0,2}\\d[\\d ./-]*\\p{L}?|[^\\s@]+@\\S+");

    /** As in a list of {@code Lovelace, Ada}. */
    private static final Pattern NAME_WITH_COMMA = Pattern.compile("[^,]*|[^,\\d@]+, [^,\\d@]+");

    static RosterLayout of(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            // The line's end stays, so that lines keep their numbers.
            return of(text.substring(declared.end()), List.of(declared.group(1).charAt(0)));
        }
        return of(text, SEPARATORS);
    }

    private static RosterLayout of(String text, List<Character> candidates) {
        Map<Character, List<RosterRow>> readings = new LinkedHashMap<>();
        for (char separator : candidates) {
            try {
                readings.put(separator, RosterRow.split(text, separator));
            } catch (InvalidInput unreadable) {
                // With the wrong separator, a mark inside a cell can look like an opening quote.
                if (separator == likeliest(text, candidates)) {
                    throw unreadable;
                }
            }
        }
        Optional<RosterLayout> headed = readings.entrySet().stream()
                .flatMap(reading -> withHeader(reading.getKey(), reading.getValue()).stream())
                .max(Comparator.comparingInt(RosterLayout::width));
        if (headed.isPresent()) {
            return headed.get().width > 1
                    ? headed.get()
                    : withHeader(RosterRow.NO_SEPARATOR, lines(text)).orElse(headed.get());
        }
        return readings.entrySet().stream()
                .filter(reading -> splitsMost(reading.getValue()) && !isListWithCommas(reading.getKey(), text))
                .findFirst()
                .map(reading -> withoutHeader(reading.getKey(), reading.getValue()))
                .orElseGet(() -> withoutHeader(RosterRow.NO_SEPARATOR, lines(text)));
    }

    private static char likeliest(String text, List<Character> candidates) {
        return Collections.max(
                candidates,
                Comparator.comparingLong(
                        sign -> text.chars().filter(each -> each == sign).count()));
    }

    private static List<RosterRow> lines(String text) {
        return RosterRow.split(text, RosterRow.NO_SEPARATOR);
    }

    private static boolean splitsMost(List<RosterRow> rows) {
        long split = rows.stream().filter(row -> row.cells().size() > 1).count();
        return split * 2 > rows.size();
    }

    private static boolean isListWithCommas(char separator, String text) {
        return separator == ','
                && text.lines().allMatch(line -> NAME_WITH_COMMA.matcher(line).matches());
    }

    /** Of the first rows that could be the header, it is the fullest: a title may be the one word "Students". */
    private static Optional<RosterLayout> withHeader(char separator, List<RosterRow> rows) {
        return rows.stream()
                .limit(MOST_TITLES + 1)
                .filter(row -> !RosterHeader.nameColumns(row).isEmpty() && !isTitleOfHeader(row, rows))
                .max(Comparator.comparingInt(row -> row.filled().size()))
                .map(header -> {
                    int place = rows.indexOf(header);
                    if (RosterHeader.isAmbiguous(header)) {
                        throw RosterRow.refusal(
                                header.line(),
                                "doubtful_row",
                                "Two columns have the same heading. Rename the one that does not hold the names.");
                    }
                    requireTitles(rows.subList(0, place), header);
                    return new RosterLayout(
                            separator,
                            rows.subList(0, place),
                            header,
                            rows.subList(place + 1, rows.size()),
                            RosterHeader.nameColumns(header),
                            header.cells().size());
                });
    }

    /** As "Students" is, right above "Name". */
    private static boolean isTitleOfHeader(RosterRow row, List<RosterRow> rows) {
        int next = rows.indexOf(row) + 1;
        return isTitle(row)
                && next < rows.size()
                && !RosterHeader.nameColumns(rows.get(next)).isEmpty();
    }

    /** Sorting a list can move its header down among the names. */
    private static void requireTitles(List<RosterRow> above, RosterRow header) {
        List<RosterRow> likeNames = above.stream()
                .filter(row -> row.filled().size() >= header.filled().size())
                .filter(row -> !TITLE.matcher(row.text()).find())
                .toList();
        if (likeNames.size() > 1) {
            throw RosterRow.refusal(
                    header.line(),
                    "doubtful_row",
                    "This looks like a header, and the rows above it like names. Move it to the top, or remove the titles above it.");
        }
    }

    private static RosterLayout withoutHeader(char separator, List<RosterRow> rows) {
        int titles = countTitles(rows);
        List<RosterRow> body = rows.subList(titles, rows.size());
        int width = body.stream().mapToInt(row -> row.cells().size()).max().orElse(1);
        List<Integer> used = IntStream.range(0, width)
                .filter(column ->
                        body.stream().anyMatch(row -> !row.cell(column).isEmpty()))
                .boxed()
                .toList();
        List<Integer> names = used.size() <= 1
                ? used
                : used.stream()
                        .filter(column -> body.stream()
                                .anyMatch(row ->
                                        !NO_NAME.matcher(row.cell(column)).matches()))
                        .toList();
        if (!body.isEmpty() && names.size() != 1) {
            throw RosterRow.refusal(
                    body.get(0).line(),
                    "doubtful_row",
                    "It is not clear which column holds the names. Put a header above this line, with `name`, or `first name` and `last name`.");
        }
        return new RosterLayout(separator, rows.subList(0, titles), null, body, names, width);
    }

    static boolean isTitle(RosterRow row) {
        return row.filled().size() == 1 && TITLE.matcher(row.text()).find();
    }

    /** In a list of "Group 1", "Group 2" and so on, no row is a title. */
    private static int countTitles(List<RosterRow> rows) {
        int leading = (int) rows.stream().takeWhile(RosterLayout::isTitle).count();
        return leading <= MOST_TITLES && leading < rows.size() ? leading : 0;
    }
}
