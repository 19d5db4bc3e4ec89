package dev.botyard.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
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
        Launch launch = sandbox.service(application)
                .with(database.environment())
                .with("BOTYARD_RATE_LIMIT_ENABLED", "false")
                .with("BOTYARD_OPERATOR_KEY", Release.OPERATOR_KEY);
        ServiceProcess service = launch.startReady();
        Stage stage = new Stage(service.baseUrl());

        // A feature that stores something new adds its scenes here, before the last.
        GameScenes.play(stage);
        ScriptScenes.play(stage);
        ContestScenes.play(stage);
        RosterScenes.play(stage);
        AppScenes.play(stage);
        ClassScenes.play(stage);
        CompetitionScenes.play(stage);

        service.terminate();
        assertHalfDoneWorkIn(database);
        String dump = database.dump();
        Instant dumpedAt = Instant.now();
        List<String> exchanges = new ArrayList<>();
        for (Exchange exchange : stage.perform(launch.startReady().baseUrl())) {
            exchanges.add(JSON.writeValueAsString(exchange));
        }
        Files.createDirectories(release.replayFolder());
        for (var replay : stage.replays().entrySet()) {
            Files.writeString(release.replayFolder().resolve(replay.getKey() + ".json"), replay.getValue());
        }
        Files.writeString(release.dump(), dump);
        Files.writeString(release.time(), dumpedAt + "\n");
        Files.write(release.exchanges(), exchanges);
        copyContract(application, release.contract());
    }

    private static void assertHalfDoneWorkIn(DebianPostgres database) throws SQLException {
        try (var connection = database.connect();
                var rows = connection
                        .createStatement()
                        .executeQuery("select from evaluation where played > 0 and played < games")) {
            assertThat(rows.next())
                    .as("An evaluation is half done. If it was too quick, give it more games.")
                    .isTrue();
        }
    }

    private static void copyContract(Path application, Path target) throws IOException {
        try (var jars = Files.list(application.resolve("app"));
                var jar = FileSystems.newFileSystem(jars.findFirst().orElseThrow())) {
            Files.write(target, Files.readAllBytes(jar.getPath("META-INF/openapi.yaml")));
        }
    }
}
