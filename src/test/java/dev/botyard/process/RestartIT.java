package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.OwnDatabase;
import dev.botyard.testing.process.Sandbox;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(LINUX)
class RestartIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void aStartTakesOverFromTheServerThatAKilledServiceLeft() throws Exception {
        var database = new OwnDatabase(sandbox.dataFolder());
        var first = sandbox.service().startReady();
        String kept = database.query("SELECT lo_from_bytea(0, 'kept')");
        first.kill();
        List<ProcessHandle> orphans = sandbox.postgres();
        assertThat(orphans).isNotEmpty();

        var second = sandbox.service().startReady();

        assertThat(sandbox.postgres()).doesNotContainAnyElementsOf(orphans);
        assertThat(database.query("SELECT convert_from(lo_get(" + kept + "), 'UTF8')"))
                .isEqualTo("kept");
        second.terminate();
        await().until(() -> sandbox.postgres().isEmpty());
    }

    @Test
    void aServerThatIsKilledAloneComesBackAndStillStopsWithTheService() throws Exception {
        var database = new OwnDatabase(sandbox.dataFolder());
        var service = sandbox.service().startReady();
        var player = Client.register(service);
        String game = player.createGame("{\"type\": \"mining\"}");

        long postmaster = Long.parseLong(Files.readAllLines(database.pidFile()).get(0));
        ProcessHandle.of(postmaster).orElseThrow().destroyForcibly();

        await().atMost(Duration.ofMinutes(2))
                .until(() -> service.output().contains("was started again")
                        && player.ask(game).statusCode() == 200);
        service.terminate();
        await().until(() -> sandbox.postgres().isEmpty());
    }

    @Test
    void aStalePidThatIsNowAnotherProgramsNeitherBlocksNorIsKilled() throws Exception {
        var database = new OwnDatabase(sandbox.dataFolder());
        sandbox.service().startReady().kill();
        sandbox.killPostgres();
        Process bystander = new ProcessBuilder("sleep", "300").start();
        sandbox.closeAfterwards(bystander::destroy);
        Files.writeString(
                database.pidFile(), Files.readString(database.pidFile()).replaceFirst("\\d+", "" + bystander.pid()));

        sandbox.service().startReady();

        assertThat(bystander.isAlive()).isTrue();
    }

    @Test
    void aKillDuringTheVeryFirstInitdbDoesNotSpoilTheFolder() throws Exception {
        var unfinished = sandbox.dataFolder().resolve("postgres.unfinished");
        var first = sandbox.newInstallation().start();
        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(5))
                .until(() -> Files.exists(unfinished.resolve("cluster/postgresql.conf")));
        first.kill();
        sandbox.killPostgres();
        assertThat(unfinished).exists();

        sandbox.service().startReady();

        assertThat(unfinished).doesNotExist();
    }
}
