package dev.botyard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What the pages under docs/ tell an operator to type. */
public final class Manual {
    private static final Pattern STATEMENT = Pattern.compile("```sql\\s+(.*?);\\s+```", Pattern.DOTALL);

    private Manual() {}

    /** The page's one statement with these words, without its semicolon. */
    public static String sql(String page, String words) throws IOException {
        List<String> statements = STATEMENT
                .matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(found -> found.group(1))
                .filter(statement -> statement.contains(words))
                .toList();
        assertThat(statements).hasSize(1);
        return statements.get(0);
    }
}
