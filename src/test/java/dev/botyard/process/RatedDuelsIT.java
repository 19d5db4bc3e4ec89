package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Matchmaking and ratings on two instances. It is one test, since each start takes seconds. */
@EnabledOnOs(LINUX)
class RatedDuelsIT {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String QUEUE = "/v1/matchmaking?wait=60";
    private static final String MINING = "{\"type\": \"mining\"}";
    private static final int PLAYERS = 12;

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private DebianPostgres server;

    @Test
    void twoInstancesShareOneQueueAndRateEachGameOnce() throws Exception {
        server = DebianPostgres.start(sandbox);
        Launch launch = sandbox.service().with(server.environment()).with("BOTYARD_RATE_LIMIT_ENABLED", "false");
        List<ServiceProcess> instances = List.of(launch.start(), launch.start());
        instances.forEach(ServiceProcess::awaitReady);
        List<Client> players = new ArrayList<>();
        for (int number = 0; number < PLAYERS; number++) {
            players.add(Client.register(instances.get(number % 2)));
        }

        everyoneAsksBothInstancesAtOnce(players, instances);
        everyWayToEndComesAtOnce(players, instances);
        aStoppingInstanceReleasesItsWaiterAndTheTicketStands(instances.get(0), instances.get(1));
    }

    private void everyoneAsksBothInstancesAtOnce(List<Client> players, List<ServiceProcess> instances)
            throws SQLException {
        var answers = players.stream()
                .flatMap(player -> instances.stream().map(at -> send(player.at(at), "POST", QUEUE, MINING)))
                .toList();
        assertThat(statuses(answers)).containsOnly(200);
        assertThat(count("game")).isEqualTo(PLAYERS / 2);
        assertThat(count("(select distinct player_id from seat) seated")).isEqualTo(PLAYERS);
    }

    /** Each game is in its last turn, whose deadline comes as both players submit and resign. */
    private void everyWayToEndComesAtOnce(List<Client> players, List<ServiceProcess> instances) throws Exception {
        List<JsonNode> games = new ArrayList<>();
        for (Client player : players) {
            games.add(player.post(QUEUE, MINING));
        }
        try (var connection = server.connect()) {
            connection.createStatement().execute("""
                    update game set position = jsonb_set(position::jsonb, '{rules,turnLimit}', '1')::text,
                        deadline = now() + interval '0.2 seconds', wake_at = now()""");
        }
        List<CompletableFuture<HttpResponse<String>>> answers = new ArrayList<>();
        for (int number = 0; number < PLAYERS; number++) {
            Client player = players.get(number);
            String game = "/v1/games/" + games.get(number).get("id").asText();
            String program = game + "/turns/1/programs/" + games.get(number).at("/yourSeats/0");
            answers.add(send(player, "PUT", program, "{\"source\": \"left\"}"));
            answers.add(send(player.at(instances.get((number + 1) % 2)), "POST", game + "/resign", "{}"));
        }

        assertThat(statuses(answers)).isSubsetOf(200, 409);
        assertThat(players.get(0).get("/v1/leaderboards/mining").findValuesAsText("games"))
                .hasSize(PLAYERS)
                .containsOnly("1");
    }

    private void aStoppingInstanceReleasesItsWaiterAndTheTicketStands(ServiceProcess stopping, ServiceProcess staying)
            throws Exception {
        Client early = Client.register(stopping);
        Client late = Client.register(staying);
        var waiting = send(early, "POST", QUEUE, MINING);
        await().atMost(Duration.ofSeconds(30)).until(() -> count("ticket where game is null") == 1);

        stopping.terminate();

        assertThat(waiting.get(1, TimeUnit.SECONDS).statusCode()).isEqualTo(202);
        JsonNode game = late.post(QUEUE, MINING).get("id");
        assertThat(early.at(staying).post(QUEUE, MINING).get("id").asText()).isEqualTo(game.asText());
    }

    private static CompletableFuture<HttpResponse<String>> send(
            Client player, String method, String path, String json) {
        return HTTP.sendAsync(
                HttpRequest.newBuilder(player.baseUrl().resolve(path))
                        .timeout(Duration.ofSeconds(90))
                        .header("Authorization", "Bearer " + player.apiKey())
                        .header("Content-Type", "application/json")
                        .method(method, BodyPublishers.ofString(json))
                        .build(),
                BodyHandlers.ofString());
    }

    private static List<Integer> statuses(List<CompletableFuture<HttpResponse<String>>> answers) {
        return answers.stream().map(answer -> answer.join().statusCode()).toList();
    }

    private int count(String rows) throws SQLException {
        try (var connection = server.connect();
                var result = connection.createStatement().executeQuery("select count(*) from " + rows)) {
            result.next();
            return result.getInt(1);
        }
    }
}
