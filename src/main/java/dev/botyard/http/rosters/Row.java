package dev.botyard.http.rosters;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A row of a roster file that is not empty.
 *
 * @param filled those of its cells that are not empty
 * @param afterGap whether an empty row is above it
 */
record Row(int line, List<Cell> cells, List<Cell> filled, boolean afterGap) {
    /** No text holds it, so each line is one cell. */
    static final char NO_SEPARATOR = 0;

    /** More than any class or contest takes. */
    static final int MOST_ROWS = 2_000;

    static final int MOST_COLUMNS = 1_000;

    static List<Row> split(String text, char separator) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(false)
                .get();
        List<Row> rows = new ArrayList<>();
        int line = 1;
        boolean afterGap = false;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                Row row = of(line, record, afterGap);
                afterGap = row.filled().isEmpty();
                if (!afterGap) {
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

    private static Row of(int line, CSVRecord record, boolean afterGap) {
        if (record.size() > MOST_COLUMNS && record.stream().skip(MOST_COLUMNS).anyMatch(cell -> !cell.isBlank())) {
            throw refusal(line, "too_long", "A roster may have at most " + MOST_COLUMNS + " columns.");
        }
        List<Cell> cells = record.stream().limit(MOST_COLUMNS).map(Cell::of).toList();
        return new Row(line, cells, cells.stream().filter(Cell::isFilled).toList(), afterGap);
    }

    private static InvalidInput refusal(int line, String code, String detail) {
        return new InvalidInput(List.of(new Message("", code, detail, new Location(line, 1), null)));
    }

    Cell cell(int column) {
        return column < cells.size() ? cells.get(column) : Cell.EMPTY;
    }

    /** Those cells as one. */
    Cell joined(List<Integer> columns) {
        return columns.size() == 1
                ? cell(columns.get(0))
                : Cell.of(columns.stream().map(column -> cell(column).text).collect(Collectors.joining(" ")));
    }

    boolean saysTheSameAs(Row other) {
        return filled.size() == other.filled.size() && text().equalsIgnoreCase(other.text());
    }

    String text() {
        return filled.stream().map(cell -> cell.text).collect(Collectors.joining(", "));
    }
}
