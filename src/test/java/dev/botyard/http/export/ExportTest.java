package dev.botyard.http.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.StalledReader;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Trees;
import dev.botyard.testing.User;
import io.agroal.api.AgroalDataSource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
@Timeout(120)
class ExportTest extends ApiTest {
    private static final String EXPORT = "/v1/games/export";

    @Inject
    AgroalDataSource pool;

    @Test
    void itHasTheFinishedGamesThatTheCallerSatIn() {
        assertThat(lines(host, "")).isEmpty();
        TestGame first = duel();
        TestGame second = finished(escape());
        finished(first);
        duel();
        TestGame declined = mining("{player: 'me'}, {player: '%s'}".formatted(guest.id()), "");
        declined.decline(guest).ok();
        TestGame twice = mining("{player: 'me'}, {player: 'me'}", "");
        host.post(twice.path() + "/resign", "{seat: 0}").ok();
        finished(mining("{}, {}", ""));

        assertThat(ids(host, "")).containsExactly(first.id(), second.id(), declined.id(), twice.id());
        assertThat(ids(guest, "")).containsExactly(first.id());
        assertThat((Object) Trees.without(lines(guest, "").get(0), "serverTime", "finishedAt"))
                .isEqualTo(first.seenBy(guest).timeless());
    }

    @Test
    void anAppGetsItsOwnGamesAndItsPlayersAsASpectatorWould() {
        TestApp app = TestApp.create("");
        User player = app.player("player");
        TestGame hosted = app.duel(player, app.player("other"), "room: '7'");
        hosted.resign(app.key()).ok();
        TestGame solo = player.create("{type: 'escape', metadata: {note: 'hush'}, escape: {%s}}", EMPTY_FLOOR);
        solo.submit(player, 1, 0, "hush = 1 move = east").ok();
        finished(solo, player);
        finished(duel());

        List<JsonNode> lines = lines(app.key(), "turns=true");
        assertThat(ids(app.key(), "")).containsExactly(hosted.id(), solo.id());
        assertThat(lines.get(0).at("/metadata/room").asText()).isEqualTo("7");
        assertThat(lines.get(1).get("turns").size()).isEqualTo(1);
        assertThat(lines.toString()).doesNotContain("hush");
        assertThat(lines(player, ""))
                .extracting(line -> line.path("metadata").toString())
                .containsExactly("", "{\"note\":\"hush\"}");
        assertThat(lines(TestApp.create("").key(), "")).isEmpty();
    }

    @Test
    void sinceIncludesAndUntilExcludesTheTimeOfTheEnd() {
        TestGame late = duel();
        TestGame early = finished(duel());
        finished(late);
        String time = lines(host, "").get(0).get("finishedAt").asText();
        assertThat(ids(host, "since=" + time)).containsExactly(late.id());
        for (String offset : List.of("+00:00", "+0000")) {
            assertThat(ids(host, "until=" + time.replace("Z", offset))).containsExactly(early.id());
        }
        assertThat(ids(host, "since=" + time + "&until=" + time)).isEmpty();
        for (String parameter : List.of("since", "until", "turns")) {
            host.get(EXPORT + "?" + parameter + "=yesterday")
                    .expect(422)
                    .shows("{errors: [{parameter: '%s'}]}", parameter);
        }
    }

    @Test
    void turnsAreTheHistoryAsTheCallerSeesItHoweverManyPartsTheyTake() {
        finished(duel());
        TestGame game = host.create("{type: 'escape', seats: [{}], escape: {%s}}", EMPTY_FLOOR);
        game.join(guest).ok();
        game.draft(guest, 1, 0, "hush = 1 move = east").ok();
        game.advance(guest, "{count: 230}").has("{turn: 231}");
        game.resign(guest).ok();
        TestGame last = duel();
        last.submit(host, 1, 0, "mine # hush").ok();
        last.submit(guest, 1, 1, "left").ok();
        last.draft(host, 2, 0, "left # hush").ok();
        finished(last);

        List<JsonNode> lines = lines(guest, "turns=true");
        assertThat(lines).extracting(line -> line.get("turns").size()).containsExactly(0, 230, 1);
        assertThat(lines.get(1).get("turns").valueStream().toList())
                .isEqualTo(guest.items(game.path() + "/turns?limit=100"));
        assertThat(lines.get(1).toString()).contains("hush");
        assertThat(lines.get(2).toString()).doesNotContain("hush");
    }

    @Test
    void manyGamesComeOnceEachAndInOrder() {
        copy(finished(duel()), 700);
        String stored = database.value("""
                select string_agg(game.public_id::text, ' ' order by game.id)
                from game join player on player.id = host_id where player.public_id = ?::uuid""", host.id());
        assertThat(ids(host, "")).hasSize(701).containsExactly(stored.split(" "));
        assertThat(ids(host, "since=2999-01-01T00:00:00Z")).isEmpty();
    }

    @Test
    void headAndConditionsSendNoGames() {
        finished(duel());
        RestAssured.given()
                .headers(host.headers())
                .head(EXPORT)
                .then()
                .statusCode(200)
                .contentType("application/x-ndjson");
        RestAssured.given()
                .headers(host.headers())
                .header("If-None-Match", "*")
                .get(EXPORT)
                .then()
                .statusCode(304);
        host.with("If-Match", "\"other\"").get(EXPORT).refused(412, "precondition_failed");
    }

    @ParameterizedTest
    @EnumSource(HttpClient.Version.class)
    void aFailureHalfWayFailsTheClientsReadAndLeavesTheLastLineOpen(HttpClient.Version version) throws Exception {
        copy(finished(duel()), 20);
        TestGame broken = finished(duel());
        String position = database.value("select position from game where public_id = ?::uuid", broken.id());
        String change = "update game set position = ? where public_id = ?::uuid returning id";
        database.value(change, "{", broken.id());
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://localhost:" + RestAssured.port + EXPORT))
                .version(version)
                .header("Authorization", host.headers().get("Authorization"))
                .build();
        try {
            assertThatThrownBy(() -> HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()))
                    .isInstanceOf(IOException.class);
            // HTTP/1.0 ends every answer by closing the connection, so only the text can tell.
            try (Socket socket = ask("HTTP/1.0", "")) {
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .contains("200 OK")
                        .matches("(?s).*\"finishedAt\":\"[^\"]*\"");
            }
        } finally {
            database.value(change, position, broken.id());
        }
    }

    @Test
    void stalledReadersHoldNoConnectionAndAreDropped() throws Exception {
        TestGame large =
                new TestGame(host.send("POST", "/v1/games", StalledReader.GAME).text("/id"));
        large.advance(host, "{count: 1000}").ok();
        finished(guest.create("{type: 'mining', seats: [{player: 'me'}, {bot: 'idle'}]}"), guest);
        List<Socket> readers = new ArrayList<>();
        try {
            for (int reader = 0;
                    reader
                            <= pool.getConfiguration()
                                    .connectionPoolConfiguration()
                                    .maxSize();
                    reader++) {
                readers.add(ask("HTTP/1.1", "?turns=true"));
            }
            for (Socket reader : readers) {
                assertThat(new String(reader.getInputStream().readNBytes(15), UTF_8))
                        .isEqualTo("HTTP/1.1 200 OK");
            }
            assertThat(lines(guest, "")).hasSize(1);
            // A write fails once the server has closed its end. Reading would end the stall.
            OutputStream last = readers.get(readers.size() - 1).getOutputStream();
            await().atMost(Duration.ofSeconds(90))
                    .pollInterval(Duration.ofMillis(500))
                    .untilAsserted(
                            () -> assertThatThrownBy(() -> last.write('\n')).isInstanceOf(IOException.class));
        } finally {
            for (Socket reader : readers) {
                reader.close();
            }
        }
    }

    private Socket ask(String protocol, String query) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), RestAssured.port));
        String head = "GET %s%s %s\r\nHost: localhost\r\nAuthorization: %s\r\n\r\n"
                .formatted(EXPORT, query, protocol, host.headers().get("Authorization"));
        socket.getOutputStream().write(head.getBytes(UTF_8));
        return socket;
    }

    private void copy(TestGame game, int times) {
        database.run("""
                with copies as (
                    insert into game
                    select (jsonb_populate_record(g, jsonb_build_object(
                        'id', nextval(pg_get_serial_sequence('game', 'id')), 'public_id', gen_random_uuid()))).*
                    from game g, generate_series(1, %2$d) where public_id = '%1$s' returning id)
                insert into seat (game_id, seat, player_id, reserved, score)
                select copies.id, seat, player_id, reserved, score
                from copies, seat where game_id = (select id from game where public_id = '%1$s')""".formatted(game.id(), times));
    }

    private TestGame finished(TestGame game) {
        return finished(game, host);
    }

    private static TestGame finished(TestGame game, User loser) {
        game.resign(loser).ok();
        return game;
    }

    private static List<String> ids(User caller, String query) {
        return lines(caller, query).stream()
                .map(line -> line.get("id").asText())
                .toList();
    }

    private static List<JsonNode> lines(User caller, String query) {
        Answer answer =
                caller.get(query.isEmpty() ? EXPORT : EXPORT + "?" + query).ok();
        assertThat(answer.header("Content-Type")).isEqualTo("application/x-ndjson");
        assertThat(answer.body().isEmpty() || answer.body().endsWith("}\n")).isTrue();
        return answer.body().lines().map(line -> Trees.json("%s", line)).toList();
    }
}
