package dev.botyard.http.contests.roster;

import dev.botyard.engine.InvalidInput;
import dev.botyard.service.contests.entrants.Rosters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A row of a roster file that is not empty. Its cells have single spaces, and none at their ends. */
record RosterRow(int line, List<String> cells) {
    /** No text holds it, so each line is one cell. */
    static final char NO_SEPARATOR = 0;

    /** More than any contest takes. */
    private static final int MOST_ROWS = 2_000;

    private static final int MOST_COLUMNS = 1_000;

    /** Far too long for a name already, and short enough for any pattern. */
    private static final int READ_OF_A_CELL = 500;

    private static final Pattern SPACES = Pattern.compile("[\\p{Zs}\\u200B\\uFEFF]+");

    static List<RosterRow> split(String text, char separator) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(false)
                .get();
        List<RosterRow> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                RosterRow row = of(line, record);
                if (!row.filled().isEmpty()) {
                    rows.add(row);
                }
                if (rows.size() > MOST_ROWS) {
                    throw refusal(line, "too_long", "A roster may have at most " + MOST_ROWS + " rows.");
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException unclosed) {
            throw refusal(line, "unclosed_quote", "A quotation mark is never closed. Close it, or remove it.");
        }
        return rows;
    }

    private static RosterRow of(int line, CSVRecord record) {
        if (record.stream().skip(MOST_COLUMNS).anyMatch(cell -> !cell.isBlank())) {
            throw refusal(line, "too_long", "A roster may have at most " + MOST_COLUMNS + " columns.");
        }
        return new RosterRow(
                line,
                record.stream()
                        .limit(MOST_COLUMNS)
                        .map(RosterRow::tidy)
                        .map(cell -> cell.substring(0, Math.min(cell.length(), READ_OF_A_CELL)))
                        .toList());
    }

    static String tidy(String text) {
        return Normalizer.normalize(SPACES.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    static InvalidInput refusal(int line, String code, String detail) {
        return new InvalidInput(List.of(Rosters.faultInLine(line, code, detail)));
    }

    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    String text() {
        return String.join(", ", filled());
    }
}
