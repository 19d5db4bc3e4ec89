package dev.botyard.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.process.DebianPostgres;
import dev.botyard.process.Sandbox;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Makes a {@link Release}'s folder with that release's own jar. Only .ci/record-release runs it. */
class ReleaseRecorder {
    private static final ObjectMapper JSON =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void record() throws Exception {
        Release release = new Release(System.getProperty("release.name"));
        Path application = Path.of(System.getProperty("release.folder")).toAbsolutePath();
        assertThat(release.folder()).as("A release is recorded once").doesNotExist();
        DebianPostgres database = DebianPostgres.start(sandbox);
        Stage stage = new Stage(sandbox.service(application)
                .with(database.environment())
                .with("BOTYARD_RATE_LIMIT_ENABLED", "false")
                .startReady()
                .baseUrl());

        // A feature that stores something new adds its scenes here.
        GameScenes.play(stage);

        String dump = database.dump();
        Instant dumpedAt = Instant.now();
        List<String> exchanges = new ArrayList<>();
        for (Exchange exchange : stage.perform()) {
            exchanges.add(JSON.writeValueAsString(exchange));
        }
        Files.createDirectories(release.folder());
        Files.writeString(release.dump(), dump);
        Files.writeString(release.time(), dumpedAt + "\n");
        Files.write(release.exchanges(), exchanges);
        copyContract(application, release.contract());
    }

    private static void copyContract(Path application, Path target) throws IOException {
        try (var jars = Files.list(application.resolve("app"));
                var jar = FileSystems.newFileSystem(jars.findFirst().orElseThrow())) {
            Files.write(target, Files.readAllBytes(jar.getPath("META-INF/openapi.yaml")));
        }
    }
}
