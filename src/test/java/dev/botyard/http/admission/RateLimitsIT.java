package dev.botyard.http.admission;

import static dev.botyard.testing.User.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.Answer;
import dev.botyard.testing.EventStream;
import dev.botyard.testing.OwnServiceTest;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import dev.botyard.testing.Wire;
import io.restassured.RestAssured;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The rates are small and earned back over a day, so no test depends on its speed. The tests act as the proxy. */
@EnabledOnOs(OS.LINUX)
class RateLimitsIT extends OwnServiceTest {
    private static final int ALLOWED = 4;
    private static final String ME = "/v1/players/me";

    private int addresses;
    private User school;

    @Override
    protected Map<String, String> settings() {
        String rate = ALLOWED + "/1d";
        return Map.ofEntries(
                entry("BOTYARD_RATE_LIMIT_MOVES", rate),
                entry("BOTYARD_RATE_LIMIT_DRAFTS", rate),
                entry("BOTYARD_RATE_LIMIT_READS", rate),
                entry("BOTYARD_RATE_LIMIT_KEYLESS", "8/1d"),
                entry("BOTYARD_RATE_LIMIT_REGISTRATIONS", rate),
                entry("BOTYARD_RATE_LIMIT_REPLAY_CHECKS", rate),
                entry("BOTYARD_RATE_LIMIT_WRONG_KEYS", rate),
                entry("BOTYARD_RATE_LIMIT_OPEN_GAMES", "3"),
                entry("BOTYARD_RATE_LIMIT_WAITS", "1"),
                entry("BOTYARD_RATE_LIMIT_TRUSTED_PROXIES", "10.0.0.0/8, 127.0.0.1"),
                entry("BOTYARD_RATE_LIMIT_UPLOAD_TIME", "2s"),
                entry("BOTYARD_RATE_LIMIT_APP", "20/1d"),
                entry("BOTYARD_RATE_LIMIT_APP_PLAYERS", "6"),
                entry("BOTYARD_RATE_LIMIT_APP_OPEN_GAMES", "5"),
                entry("BOTYARD_OPERATOR_KEY", "operator-key-of-the-rest-tests"));
    }

    @Override
    @BeforeEach
    protected void registerPlayers() {
        User elsewhere = newAddress();
        host = User.of(register(elsewhere));
        guest = User.of(register(elsewhere));
        school = newAddress();
    }

    @Test
    void pollingAndDraftsLeaveRoomForTheSubmission() {
        TestGame game = duel();

        Answer refusal = exhaust(
                ALLOWED, 200, () -> host.with("Origin", "https://a.example").get(game.path()));
        exhaust(ALLOWED, 200, () -> game.draft(host, 1, 0, "left"));

        assertThat(Long.parseLong(refusal.header("Retry-After"))).isBetween(21_000L, 21_600L);
        assertThat(refusal.header("Access-Control-Expose-Headers")).contains("Retry-After");
        exhaust(ALLOWED, 200, () -> game.submit(host, 1, 0, "mine"));
        game.seenBy(guest).has("{seats: [{submitted: true}, {submitted: false}]}");
    }

    @Test
    void aNewKeyBringsNoNewAllowance() {
        exhaust(ALLOWED, 200, () -> host.get(ME));
        User.of(host.post(ME + "/key")).get(ME).refused(429, "rate_limited");
    }

    @Test
    void keylessCallsCountPerAddressButProbesAndPagesDoNot() {
        exhaust(8, 200, () -> school.get("/v1/game-types"));

        newAddress().get("/v1/game-types").ok();
        atSchool(host).get("/v1/game-types").ok();
        for (String path : List.of("/q/health/ready", "/q/health/live", "/q/swagger-ui/", "/q/openapi")) {
            RestAssured.given().headers(school.headers()).get(path).then().statusCode(200);
        }
    }

    @Test
    void replayChecksWithNoKeyCountPerAddress() {
        String verify = "/v1/replays/verify?trace=true";
        TestGame game = duel();
        game.resign(host).ok();
        String file = school.get(game.path() + "/replay").ok().body();

        exhaust(ALLOWED, 200, () -> school.send("POST", verify, file));

        newAddress().send("POST", verify, file).has("{valid: true, type: 'mining'}");
        atSchool(guest).send("POST", verify, file).ok();
        school.get("/v1/game-types").ok();
    }

    @Test
    void registrationsCountPerAddressWhateverKeyOrForgedAddressTheyBring() {
        exhaust(ALLOWED, 201, () -> register(school));

        register(atSchool(host)).refused(429, "rate_limited");
        register(ANYONE.with("X-Forwarded-For", "198.51.100.1, " + address(school)))
                .refused(429, "rate_limited");
    }

    @Test
    void wrongKeysCountAgainstTheAddressAndLockOutNobodyElse() {
        exhaust(
                ALLOWED,
                401,
                () -> school.with("Authorization", "Bearer by_wrong").get(ME));

        school.with("Authorization", "Bearer by_another").get(ME).refused(429, "rate_limited");
        atSchool(guest).get(ME).ok();
        school.get("/v1/game-types").ok();
    }

    @Test
    void racingCreationsStopAtTheQuotaAndAnEndingMakesRoom() {
        User retrying = host.with("Idempotency-Key", "k");
        TestGame first = retrying.create("{type: 'mining'}");

        List<Answer> answers = atOnce(8, number -> host.post("/v1/games", "{type: 'mining'}"));

        assertThat(answers)
                .filteredOn(answer -> answer.status() != 201)
                .hasSize(6)
                .allSatisfy(answer -> answer.refused(429, "too_many_open_games"));
        assertThat(retrying.create("{type: 'mining'}")).isEqualTo(first);
        first.resign(host).ok();
        host.post("/v1/games", "{type: 'mining'}").expect(201);
    }

    @Test
    @Timeout(120)
    void oneCallerHoldsOnlySoManyWaitsAndHangingUpFreesThem() throws Exception {
        TestGame game = duel();
        String poll = game.path() + "?afterVersion=999&wait=";
        URI events = service.baseUrl().resolve(game.path() + "/events");

        try (EventStream stream = new EventStream(events, school.headers())) {
            assertThat(stream.next().name()).isEqualTo("snapshot");
            school.get(poll + 1).refused(429, "too_many_waits");
            school.get(game.path() + "/events").refused(429, "too_many_waits");
            school.get(game.path() + "?afterVersion=0&wait=60").ok();
            atSchool(host).get(poll + 1).ok();
        }
        awaitWaiters(0);
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port)) {
            String request = "GET %s60 HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: %s\r\n\r\n";
            socket.getOutputStream()
                    .write(request.formatted(poll, address(school)).getBytes(UTF_8));
            awaitWaiters(1);
        }
        awaitWaiters(0);

        school.get(poll + 1).ok();
    }

    @Test
    @Timeout(50)
    void aPlayerWithNoWaitLeftIsToldOfTheirTicketAtOnce() throws Exception {
        URI events = service.baseUrl().resolve(duel().path() + "/events");

        try (EventStream stream = new EventStream(events, host.headers())) {
            assertThat(stream.next().name()).isEqualTo("snapshot");
            host.post("/v1/matchmaking?wait=60", "{type: 'mining'}").expect(202);
        }
    }

    @Test
    void aBodyThatNeverEndsIsGivenUpAndItsRoomIsFreed() {
        Supplier<Answer> stalled = () -> Wire.send(host, "POST", "/v1/games", "{", "Content-Length: 4000000");
        host.get(ME).ok();

        atOnce(2, number -> stalled.get()).forEach(answer -> answer.refused(408, "upload_too_slow"));

        stalled.get().refused(408, "upload_too_slow");
    }

    @Test
    void anAppHasARateAndQuotasOfItsOwn() {
        User app = atSchool(TestApp.create("").key());
        for (int user = 0; user < 6; user++) {
            app.put(TestApp.PLAYERS + user, "{name: 'User'}").expect(201);
        }
        app.put(TestApp.PLAYERS + 6, "{name: 'User'}").refused(429, "too_many_players");
        app.put(TestApp.PLAYERS + 5, "{name: 'Renamed'}").ok();
        String game = "{type: 'mining', seats: [{}, {}]}";
        for (int open = 0; open < 5; open++) {
            app.create(game);
        }
        app.post("/v1/games", game).refused(429, "too_many_open_games");

        exhaust(6, 200, () -> app.get("/v1/feed"));
        register(school).expect(201);
    }

    @Test
    void eachOfAnAppsPlayersHasAPlayersRate() {
        TestApp app = TestApp.create("");
        for (String user : List.of("ada", "bo")) {
            User player = atSchool(app.player(user));
            exhaust(ALLOWED, 200, () -> player.get(ME));
        }
    }

    @Test
    void clientsCanReadTheLimits() {
        Answer limits = school.get("/v1/limits").has("{openGames: 3, waits: 1, uploadSeconds: 2}");
        limits.is("/rates/0", "{name: 'moves', per: 'player', requests: 4, seconds: 86400}");
        limits.is("/rates/6", "{name: 'wrong_keys', per: 'address', requests: 4, seconds: 86400}");
    }

    /** The caller's count follows the instance's a moment later. */
    private static void awaitWaiters(int count) {
        await().atMost(Duration.ofSeconds(30))
                .during(Duration.ofMillis(500))
                .until(() -> RestAssured.get("/q/metrics").asString().contains("\nbotyard_waiters " + count + ".0"));
    }

    /** Gives the refusal that follows the allowed requests. */
    private static Answer exhaust(int allowed, int status, Supplier<Answer> request) {
        for (int sent = 0; sent < allowed; sent++) {
            request.get().expect(status);
        }
        return request.get().refused(429, "rate_limited");
    }

    private static Answer register(User from) {
        return from.post("/v1/players", "{name: 'Pupil'}");
    }

    private User newAddress() {
        return ANYONE.with("X-Forwarded-For", "192.0.2." + ++addresses);
    }

    private User atSchool(User player) {
        return player.with("X-Forwarded-For", address(school));
    }

    private static String address(User from) {
        return from.headers().get("X-Forwarded-For");
    }
}
