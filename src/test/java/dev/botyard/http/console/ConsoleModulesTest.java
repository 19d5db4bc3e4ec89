package dev.botyard.http.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the console too a game is a module: only the files in its folder name it or import from there. */
class ConsoleModulesTest {
    private static final Path CONSOLE = Path.of("src/main/resources/console");
    private static final Pattern IMPORT_OF_A_GAME = Pattern.compile("(?:from|import)\\s*\\(?\\s*[\"'`][./]+games/");

    @TempDir
    Path sample;

    @Test
    void noFileOutsideAGamesFolderNamesOrImportsIt() throws IOException {
        assertThat(entries(CONSOLE.resolve("games")))
                .isNotEmpty()
                .allSatisfy(game -> assertThat(game.resolve("index.js")).exists());
        assertThat(breaches(CONSOLE)).isEmpty();
    }

    @Test
    void noFolderHoldsOver25Files() throws IOException {
        try (Stream<Path> paths = Files.walk(CONSOLE)) {
            assertThat(paths.filter(Files::isDirectory))
                    .allSatisfy(folder -> assertThat(entries(folder)).hasSizeLessThanOrEqualTo(25));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pages/home.js         | if (type === "mining") {}                     | 1
            pages/home.js         | const { rules } = game.escape;                | 1
            pages/home.js         | const duel = isMining(game);                  | 1
            pages/home.js         | await import(`../games/${type}/art.js`);      | 1
            styles/game.css       | .mining .stage {}                             | 1
            games/escape/floor.js | import { badge } from "../mining/art.js";     | 1
            games/mining/board.js | if (type === "mining") {}                     | 0
            pages/home.js         | if (key === "Escape") go(`/games/${id}`);     | 0
            pages/home.js         | // Determining the winner is the server's job | 0
            """)
    void theRuleFindsABreachAndNothingElse(String file, String line, int expected) throws IOException {
        for (String folder : List.of("games/mining", "games/escape", "pages", "styles")) {
            Files.createDirectories(sample.resolve(folder));
        }
        Files.writeString(sample.resolve(file), line);

        assertThat(breaches(sample)).hasSize(expected);
    }

    private static List<String> breaches(Path console) throws IOException {
        List<Path> games = entries(console.resolve("games"));
        List<String> breaches = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(console)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                List<Pattern> forbidden = Stream.concat(
                                Stream.of(IMPORT_OF_A_GAME),
                                games.stream()
                                        .filter(game -> !file.startsWith(game))
                                        .map(ConsoleModulesTest::nameOf))
                        .toList();
                for (String line : Files.readAllLines(file)) {
                    // The keyboard has a key of that name.
                    String text = line.replace("\"Escape\"", "");
                    if (forbidden.stream()
                            .anyMatch(pattern -> pattern.matcher(text).find())) {
                        breaches.add(console.relativize(file) + ": " + line.strip());
                    }
                }
            }
        }
        return breaches;
    }

    /** The type at the start of a word, or capitalised inside a name. */
    private static Pattern nameOf(Path game) {
        String type = game.getFileName().toString();
        String capitalised = type.substring(0, 1).toUpperCase(Locale.ROOT) + type.substring(1);
        return Pattern.compile("(?i:(?<![a-z])" + type + ")|" + capitalised);
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
