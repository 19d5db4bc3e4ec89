package dev.botyard.testing.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The code in a page of the docs, for tests that do what the page says. */
public final class CodeBlocks {
    private CodeBlocks() {}

    /** The page's blocks in one language, in order, aimed at the service on {@code port}. */
    public static List<String> of(String page, String language, int port) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of(page)))
                .results()
                .map(block -> block.group(1).replace("localhost:8080", "localhost:" + port))
                .toList();
    }
}
