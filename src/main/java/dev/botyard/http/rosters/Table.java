package dev.botyard.http.rosters;

import dev.botyard.engine.InvalidInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's rows, split at the separator that makes the most sense of it, and its header if it has one. */
record Table(char separator, List<Row> rows, @Nullable Row header) {
    private static final int LONGEST_TEXT = 256 * 1024;

    /** The end-of-file mark of some old exports. */
    private static final String CONTROL_Z = "\u001A";

    private static final Pattern DECLARED =
            Pattern.compile("\"?sep=([^\\r\\n\"])\"?(?=[,;\\t ]*(\\R|$))[,;\\t ]*", Pattern.CASE_INSENSITIVE);
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

    private static final Pattern NAME_WITH_COMMA = Pattern.compile("[^,\\d@]++, [^,\\d@]++");

    static Table of(String file, Choices choices) {
        if (file.length() > LONGEST_TEXT) {
            throw new InvalidInput(
                    "", "too_long", "A roster may have 256 KiB of text. Leave out the columns that hold no name.");
        }
        String text = file.replace(CONTROL_Z, "");
        Matcher declared = DECLARED.matcher(text);
        // The line's end stays, so that lines keep their numbers.
        return declared.lookingAt()
                ? choose(
                        text.substring(declared.end()),
                        List.of(declared.group(1).charAt(0)),
                        choices)
                : choose(text, SEPARATORS, choices);
    }

    int width() {
        return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(1);
    }

    /** The separator is the one that gives a header of several columns, or else splits most rows, or else none. */
    private static Table choose(String text, List<Character> candidates, Choices choices) {
        List<Table> tables = readings(text, candidates, choices);
        Optional<Table> headed = tables.stream()
                .filter(table -> table.header != null && table.header.cells().size() > 1)
                .max(Comparator.comparingLong(Table::knownHeadings));
        if (headed.isPresent()) {
            return headed.get();
        }
        return tables.stream()
                .filter(table -> table.splitsMost(choices))
                .filter(table -> table.separator != ',' || !isListWithCommas(text))
                .findFirst()
                .or(() -> tables.stream()
                        .filter(table -> choices.width() > 1 && table.width() >= choices.width())
                        .findFirst())
                .orElseGet(() -> split(text, Row.NO_SEPARATOR, choices));
    }

    private static List<Table> readings(String text, List<Character> candidates, Choices choices) {
        List<Table> tables = new ArrayList<>();
        for (char separator : candidates) {
            try {
                if (text.indexOf(separator) >= 0) {
                    tables.add(split(text, separator, choices));
                }
            } catch (InvalidInput unreadable) {
                // With the wrong separator, a mark inside a cell can look like an opening quote.
                if (separator == commonest(text, candidates)) {
                    throw unreadable;
                }
            }
        }
        return tables;
    }

    private static Table split(String text, char separator, Choices choices) {
        List<Row> rows = Row.split(text, separator);
        Optional<Row> header = Header.find(rows, choices.skipLines())
                .filter(row -> choices.guessing() || !Header.mayBePupil(row, rows));
        return new Table(separator, rows, header.orElse(null));
    }

    private static char commonest(String text, List<Character> candidates) {
        return Collections.max(
                candidates,
                Comparator.comparingLong(
                        sign -> text.chars().filter(each -> each == sign).count()));
    }

    private long knownHeadings() {
        return header == null
                ? 0
                : header.filled().stream().filter(Cell::isLabel).count();
    }

    private List<Row> kept(Choices choices) {
        return rows.stream()
                .filter(row -> !choices.skipLines().contains(row.line()))
                .toList();
    }

    private boolean splitsMost(Choices choices) {
        List<Row> kept = kept(choices);
        List<Row> body = kept.subList(Titles.count(kept), kept.size());
        return body.isEmpty()
                || body.stream().filter(row -> row.cells().size() > 1).count() * 2 > body.size();
    }

    /** Whether the commas are inside names, as in {@code Lovelace, Ada}. */
    private static boolean isListWithCommas(String text) {
        List<String> lines = text.lines().filter(line -> line.contains(",")).toList();
        return lines.stream().filter(NAME_WITH_COMMA.asMatchPredicate()).count() * 2 > lines.size();
    }
}
