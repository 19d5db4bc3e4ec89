package dev.botyard.releases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder that {@link ReleaseRecorder} made for one release. Its files are never edited. */
record Release(String name) {
    /** Recorded requests hold it, so it never changes. */
    static final String OPERATOR_KEY = "the-release-tests-operator-key";

    private static final Path ALL = Path.of("src/test/resources/releases");

    static List<Release> all() throws IOException {
        try (var folders = Files.list(ALL)) {
            return folders.sorted()
                    .map(folder -> new Release(folder.getFileName().toString()))
                    .toList();
        }
    }

    Path folder() {
        return ALL.resolve(name);
    }

    Path contract() {
        return folder().resolve("openapi.yaml");
    }

    Path dump() {
        return folder().resolve("dump.sql");
    }

    /** One {@link Exchange} a line. */
    Path exchanges() {
        return folder().resolve("exchanges.jsonl");
    }

    /** Replay files, byte for byte as they were downloaded. */
    Path replayFolder() {
        return folder().resolve("replays");
    }

    /** None for the first release, which had no replays. */
    List<Path> replays() throws IOException {
        if (name.equals("1.0.0")) {
            return List.of();
        }
        try (var files = Files.list(replayFolder())) {
            return files.sorted().toList();
        }
    }

    /** The moment of the dump. */
    Path time() {
        return folder().resolve("dumped-at.txt");
    }
}
