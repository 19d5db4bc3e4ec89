package dev.botyard.engine.littlepython.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.botyard.engine.littlepython.Diagnostic;
import dev.botyard.engine.littlepython.Runs;
import dev.botyard.engine.littlepython.Script;
import dev.botyard.engine.text.SourceMessages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class ParserFuzzTest {
    /** Where the fuzzers start from. */
    static List<String> examples() throws IOException {
        List<String> sources = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/littlepython"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                sources.add(Files.readString(file));
            }
        }
        return sources;
    }

    @MethodSource("examples")
    @FuzzTest
    void anyTextGetsUsableMessagesThatNoEditorWouldChange(@NotNull String source) {
        Script script = Runs.compile(source);

        for (List<Diagnostic> messages : List.of(script.errors(), script.warnings())) {
            messages.forEach(fault -> SourceMessages.assertUsable(fault.code(), fault.detail(), fault.at(), source));
            assertThat(messages).extracting(fault -> fault.at().line()).isSortedAccordingTo(Comparator.naturalOrder());
        }
        String savedOnWindows = "\uFEFF" + source.replaceFirst("^\uFEFF", "").replaceAll("\r\n|\r|\n", "\r\n");
        assertThat(verdict(Runs.compile(savedOnWindows))).isEqualTo(verdict(script));
    }

    private static List<String> verdict(Script script) {
        return Stream.concat(script.errors().stream(), script.warnings().stream())
                .map(message -> message.code() + " " + message.at())
                .toList();
    }
}
