package dev.botyard.http.rosters;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.Query;
import dev.botyard.http.problems.InvalidParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the sender says about a file. Columns count from 0 here, and from 1 in the query. */
record Choices(List<Integer> nameColumns, @Nullable Integer idColumn, Set<Integer> skipLines) {
    static final String NAME_COLUMNS = "nameColumns";
    static final String ID_COLUMN = "idColumn";
    static final String SKIP_LINES = "skipLines";
    static final Choices NONE = new Choices(List.of(), null, Set.of());

    private static final int MOST_NAME_COLUMNS = 10;

    static Choices in(Query query) {
        List<Integer> names = query.readAll(NAME_COLUMNS, text -> numbers(NAME_COLUMNS, text)).stream()
                .flatMap(List::stream)
                .map(number -> number - 1)
                .toList();
        if (names.size() > MOST_NAME_COLUMNS || Set.copyOf(names).size() < names.size()) {
            throw refusal(
                    NAME_COLUMNS, "`nameColumns` takes up to " + MOST_NAME_COLUMNS + " columns, each of them once.");
        }
        return new Choices(
                names,
                query.number(ID_COLUMN, 1, Row.MOST_COLUMNS)
                        .map(number -> number.intValue() - 1)
                        .orElse(null),
                query.readAll(SKIP_LINES, text -> numbers(SKIP_LINES, text)).stream()
                        .flatMap(List::stream)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    static InvalidParameter refusal(String parameter, String detail) {
        return new InvalidParameter(parameter, Message.of("", "out_of_range", detail));
    }

    boolean guessing() {
        return nameColumns.isEmpty();
    }

    /** How many columns the file must have. */
    int width() {
        int last = nameColumns.stream().mapToInt(column -> column).max().orElse(0);
        return 1 + Math.max(last, idColumn == null ? 0 : idColumn);
    }

    void requireWithin(int columns) {
        if (width() > columns) {
            String parameter = idColumn != null && idColumn >= columns ? ID_COLUMN : NAME_COLUMNS;
            throw refusal(parameter, "`" + parameter + "` names a column that the file lacks. It has " + columns + ".");
        }
    }

    private static List<Integer> numbers(String parameter, String text) {
        List<Integer> numbers = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            if (!part.strip().matches("[1-9]\\d{0,5}")) {
                throw new InvalidInput(
                        "",
                        "out_of_range",
                        "`" + parameter + "` must be numbers from 1 with commas between them, such as `2,1`, not "
                                + Spelling.quote(text) + ".");
            }
            numbers.add(Integer.valueOf(part.strip()));
        }
        return numbers;
    }
}
