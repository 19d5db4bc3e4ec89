package dev.botyard.process;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.process.BusyGame;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.OwnDatabase;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(LINUX)
class InterruptedPlayIT {
    private static final int GAMES_OF_EACH_TYPE = 3;
    private static final int ANSWERS_BEFORE_THE_KILL = 10;

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private Launch launch;
    private ServiceProcess service;
    private Client player;

    @BeforeEach
    void start() throws Exception {
        sandbox.closeAfterwards(threads::shutdownNow);
        launch = sandbox.service().with("BOTYARD_RATE_LIMIT_ENABLED", "false");
        service = launch.startReady();
        player = Client.register(service);
    }

    @Test
    void killingTheServiceAndItsPostgresLosesNoAnsweredSubmission() throws Exception {
        var games = new ArrayList<BusyGame>();
        for (int i = 0; i < GAMES_OF_EACH_TYPE; i++) {
            games.add(BusyGame.mining(player));
            games.add(BusyGame.escape(player));
        }
        var playing = games.stream()
                .map(game -> threads.submit(() -> game.playUntilCutOff(player)))
                .toList();
        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> playing.stream().anyMatch(Future::isDone)
                        || games.stream().allMatch(game -> game.answered() >= ANSWERS_BEFORE_THE_KILL));

        service.killWith(sandbox.postgres());
        sandbox.killPostgres();
        for (var client : playing) {
            assertThat(client.get(30, SECONDS)).isGreaterThanOrEqualTo(ANSWERS_BEFORE_THE_KILL);
        }
        Client returned = player.at(launch.startReady());

        assertThat(new OwnDatabase(sandbox.dataFolder()).log()).contains("automatic recovery in progress");
        for (BusyGame game : games) {
            game.assertNothingLost(returned);
            game.assertPlaysOn(returned);
        }
    }

    @Test
    void aDeadlineThatPassesWhileTheServiceIsDownPlaysTheDraftForOneTurn() throws Exception {
        int turnSeconds = 5;
        String game = player.createGame("""
                {"type": "mining", "seats": [{"player": "me"}, {"bot": "idle"}],
                 "mining": {"rules": {"turnSeconds": %d}}}""".formatted(turnSeconds));
        player.put(game + "/turns/1/drafts/0", "{\"source\": \"forward; forward\"}");
        JsonNode before = player.get(game);
        service.kill();
        assertThat(before.get("turn").asInt()).isOne();
        Instant secondDeadline = Instant.parse(before.get("deadline").asText()).plusSeconds(turnSeconds);
        await().atMost(Duration.ofSeconds(30)).until(() -> Instant.now().isAfter(secondDeadline));

        Instant restart = Instant.now();
        Client returned = player.at(launch.startReady());
        // Watching the table, because a request for the game could run the overdue turn itself.
        var database = new OwnDatabase(sandbox.dataFolder());
        await().until(() -> !database.query("SELECT turn FROM game").equals("1"));

        JsonNode after = returned.get(game);
        assertThat(after.get("turn").asInt()).isEqualTo(2);
        assertThat(after.at("/mining/robots/0/x").asInt()).isEqualTo(2);
        assertThat(Instant.parse(after.get("deadline").asText())).isAfter(restart.plusSeconds(turnSeconds));
        assertThat(returned.get(game + "/turns/1").at("/seats/0/origin").asText())
                .isEqualTo("draft");
    }

    @Test
    void sigtermAnswersAWaitingLongPollInsteadOfWaitingForIt() throws Exception {
        String game = player.createGame("{\"type\": \"escape\"}");
        JsonNode version = player.get(game).get("version");
        Future<JsonNode> poll = threads.submit(() -> player.get(game + "?wait=60&afterVersion=" + version));
        assertThatThrownBy(() -> poll.get(2, SECONDS)).isInstanceOf(TimeoutException.class);

        Future<?> stopping = threads.submit(service::terminate);

        assertThat(poll.get(5, SECONDS).get("version")).isEqualTo(version);
        stopping.get(30, SECONDS);
        assertThat(service.output()).doesNotContain("WARN", "ERROR");
    }
}
