package dev.botyard.http.console;

import io.quarkus.runtime.util.ClassPathUtils;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Writes each game's {@code index.js} and style sheets into the page. So no shared file names a game, and a browser
 * still learns of them all from the first answer.
 */
final class GameModuleTags {
    private static final String FOLDER = "console/games";
    private static final String PLACE = "<!-- game modules -->";

    private GameModuleTags() {}

    static String insertInto(String page) throws IOException {
        // Sorted, so that every instance serves the same page with the same tag.
        Set<String> tags = new TreeSet<>();
        ClassPathUtils.consumeAsPaths(GameModuleTags.class.getClassLoader(), FOLDER, games -> collect(games, tags));
        return page.replace(PLACE, String.join("\n    ", tags));
    }

    private static void collect(Path games, Set<String> tags) {
        try (Stream<Path> files = Files.walk(games, 2)) {
            files.map(games::relativize)
                    .filter(file -> file.getNameCount() == 2)
                    .forEach(file -> {
                        String address = FOLDER + "/" + file.getName(0) + "/" + file.getName(1);
                        if (address.endsWith(".css")) {
                            tags.add("<link rel=\"stylesheet\" href=\"" + address + "\" />");
                        } else if (address.endsWith("/index.js")) {
                            tags.add("<script type=\"module\" src=\"" + address + "\"></script>");
                        }
                    });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
