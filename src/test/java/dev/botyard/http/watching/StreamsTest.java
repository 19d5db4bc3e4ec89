package dev.botyard.http.watching;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.platform.waiting.Waiting;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.EventStream;
import dev.botyard.testing.EventStream.Event;
import dev.botyard.testing.StalledReader;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Trees;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
@Timeout(120)
class StreamsTest extends ApiTest {
    private static final Duration LONG = Duration.ofSeconds(60);

    @Inject
    Waiting waiting;

    @Test
    void eachChangeGivesASnapshotAfterItsTurn() throws IOException {
        TestGame game = duel("turnSeconds: 0, turnLimit: 1");
        try (EventStream stream = open(guest, game, "")) {
            Event first = stream.next();
            assertThat(first).hasToString("snapshot 0");
            assertThat((Object) Trees.without(first.data(), "serverTime"))
                    .isEqualTo(game.seenBy(guest).timeless());

            game.draft(host, 1, 0, "left").ok();
            game.submit(host, 1, 0, "mine").ok();
            game.submit(guest, 1, 1, "").ok();

            List<Event> events = stream.rest();
            assertThat(events).hasToString("[snapshot, turn 1, snapshot, end end]");
            assertThat((Object) events.get(1).data())
                    .isEqualTo(game.turn(guest, 1).tree());
            assertThat((Object) events.get(3).data())
                    .isEqualTo(Trees.json("{result: {reason: 'turn_limit', winner: 0}}"));
        }
    }

    @Test
    void missedTurnsComeFirstAndTheHeaderWinsOverTheQuery() throws IOException {
        TestGame game = escape();
        game.advance(host, "{count: 3}").ok();
        game.resign(host).ok();

        assertThat(all(ANYONE, game, "")).isEqualTo("[snapshot 3, end end]");
        assertThat(all(ANYONE, game, "?afterTurn=0")).isEqualTo("[turn 1, turn 2, turn 3, snapshot, end end]");
        assertThat(all(after("2"), game, "?afterTurn=0")).isEqualTo("[turn 3, snapshot, end end]");
        assertThat(all(after("1"), game, "?afterTurn=3")).isEqualTo("[turn 2, turn 3, snapshot, end end]");
        assertThat(all(after("3"), game, "")).isEqualTo("[snapshot, end end]");
        assertThat(all(ANYONE, game, "?afterTurn=99999999999")).isEqualTo("[snapshot, end end]");
        assertThat(after("end")
                        .get(game.path() + "/events?afterTurn=0")
                        .expect(204)
                        .body())
                .isEmpty();
    }

    @Test
    void aGameMayEndWithNoTurnOrBeginInALaterOne() throws IOException {
        TestGame cancelled = mining("{player: 'me'}, {}", "");
        cancelled.resign(host).ok();
        assertThat(all(ANYONE, cancelled, "")).isEqualTo("[snapshot 0, end end]");
        assertThat(all(after("0"), cancelled, "")).isEqualTo("[snapshot, end end]");

        TestGame late = host.create("{type: 'escape', seed: 's', turn: 299, escape: {%s}}", EMPTY_FLOOR);
        try (EventStream stream = open(ANYONE, late, "?afterTurn=0")) {
            assertThat(stream.next()).hasToString("snapshot");
            late.advance(host, "{count: 5}").ok();
            assertThat(stream.rest()).hasToString("[turn 299, turn 300, snapshot, end end]");
        }
    }

    @ParameterizedTest
    @EnumSource(HttpClient.Version.class)
    void threeThousandTurnsAtOnceArriveEachOnceAndInOrder(HttpClient.Version version) throws IOException {
        TestGame game =
                host.create("{type: 'escape', seed: 's', escape: {rules: {robotsPerLevel: 0, turnLimit: 3000}}}");
        try (EventStream stream = new EventStream(url(game, ""), ANYONE.headers(), version)) {
            stream.next();
            game.advance(host, "{count: 3000}").ok();

            String turns = IntStream.rangeClosed(1, 3000)
                    .mapToObj(turn -> "turn " + turn)
                    .collect(Collectors.joining(", "));
            assertThat(stream.rest()).hasToString("[" + turns + ", snapshot, end end]");
        }
    }

    @Test
    void secretsFollowTheViewerThoughRenderingsAreShared() throws IOException {
        TestGame game = escape();
        try (EventStream owner = open(host, game, "");
                EventStream other = open(stranger, game, "");
                EventStream anyone = open(ANYONE, game, "")) {
            game.submit(host, 1, 0, "hush = 1 # private\\n\\nevent = 2").ok();
            game.submit(host, 2, 0, "hush = 1 / 0").ok();

            assertThat(text(owner)).contains("# private", "\"hush\":1", "division_by_zero");
            assertThat(text(other)).contains("script_error").doesNotContain("hush", "division_by_zero");
            assertThat(text(anyone)).contains("script_error").doesNotContain("hush", "division_by_zero");
            assertThat(owner.header("Cache-Control")).contains("private");
        }
    }

    @Test
    void anIdleStreamBeatsAndGivesUpItsPlaceWhenItsReaderLeaves() throws IOException {
        TestGame game = escape();
        await().atMost(LONG).until(() -> waiting.count() == 0);
        try (EventStream stream = open(ANYONE.with("Origin", "https://page.example"), game, "")) {
            assertThat(stream.header("Content-Type")).isEqualTo("text/event-stream");
            assertThat(stream.header("Cache-Control")).contains("no-cache", "no-transform");
            assertThat(stream.header("X-Accel-Buffering")).isEqualTo("no");
            assertThat(stream.header("Access-Control-Allow-Origin")).isNotEmpty();
            stream.next();
            assertThat(stream.line()).isEqualTo(": heartbeat");
            assertThat(waiting.count()).isOne();
        }
        await().atMost(LONG).until(() -> waiting.count() == 0);
        RestAssured.head(game.path() + "/events").then().statusCode(200).contentType("text/event-stream");
    }

    @Test
    void aReaderWhoStopsReadingIsCutOffWithoutAnEnd() throws IOException {
        TestGame game = host.create(StalledReader.GAME);
        game.advance(host, "{count: 1000}").has("{status: 'finished'}");
        StalledReader.assertCutOffWithoutAnEnd(RestAssured.port, game.path(), waiting::count);
    }

    @Test
    void aRefusalIsAProblemDocumentWhateverTheClientAccepts() {
        TestGame game = escape();
        User browser = ANYONE.with("Accept", "text/event-stream");

        browser.get("/v1/games/" + UUID.randomUUID() + "/events").refused(404, "game_not_found");
        browser.with("Authorization", "Bearer wrong")
                .get(game.path() + "/events")
                .refused(401, "invalid_key");
        browser.get(game.path() + "/events?afterTurn=-1").refused(422, "invalid_request");
        for (String id : List.of("x", "-1", "end")) {
            browser.with("Last-Event-ID", id)
                    .get(game.path() + "/events")
                    .refused(422, "invalid_request")
                    .shows("{errors: [{parameter: 'Last-Event-ID'}]}");
        }
    }

    private static User after(String lastEventId) {
        return ANYONE.with("Last-Event-ID", lastEventId);
    }

    private static String all(User viewer, TestGame game, String query) throws IOException {
        try (EventStream stream = open(viewer, game, query)) {
            return stream.rest().toString();
        }
    }

    private static String text(EventStream stream) {
        return stream.rest().stream().map(event -> event.data().toString()).collect(Collectors.joining());
    }

    private static EventStream open(User viewer, TestGame game, String query) {
        return new EventStream(url(game, query), viewer.headers());
    }

    private static URI url(TestGame game, String query) {
        return URI.create("http://localhost:" + RestAssured.port + game.path() + "/events" + query);
    }
}
