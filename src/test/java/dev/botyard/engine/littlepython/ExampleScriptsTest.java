package dev.botyard.engine.littlepython;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each script says in its comments what its variables hold at the end, and for how many turns it runs. */
class ExampleScriptsTest {
    private static final Pattern TURNS = Pattern.compile("# turns (\\d+)");
    private static final Pattern EXPECTATION = Pattern.compile("# expect (?:no (\\S+)|(\\S+) = (.+))");

    @TestFactory
    Stream<DynamicTest> scriptsGiveWhatTheyExpect() throws IOException {
        return Files.list(Path.of("src/test/resources/littlepython"))
                .map(file -> dynamicTest(file.getFileName().toString(), () -> check(Files.readString(file))));
    }

    private static void check(String source) {
        Matcher turns = TURNS.matcher(source);
        Runs runs = new Runs().run(source, turns.find() ? Integer.parseInt(turns.group(1)) : 1);
        Map<String, String> actual = new HashMap<>(runs.arrays());
        runs.numbers().forEach((name, value) -> actual.put(name, value.toString()));

        assertThat(EXPECTATION.matcher(source).results()).isNotEmpty().allSatisfy(expected -> {
            if (expected.group(1) != null) {
                assertThat(actual).doesNotContainKey(expected.group(1));
            } else {
                assertThat(actual).containsEntry(expected.group(2), expected.group(3));
            }
        });
    }
}
