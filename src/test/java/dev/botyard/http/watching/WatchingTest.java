package dev.botyard.http.watching;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsStringIgnoringCase;
import static org.hamcrest.Matchers.oneOf;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WatchingTest extends ApiTest {
    private static final String PAGE = "https://front-end.example";

    @Test
    void aLongPollSleepsThroughDraftsAndWakesAtASubmissionWithEachViewersOwnView() {
        TestGame game = duel();
        String poll = game.path() + "?wait=60&afterVersion=" + game.version();
        CompletableFuture<Answer> seated = inBackground(() -> guest.get(poll));
        CompletableFuture<Answer> watching = inBackground(() -> ANYONE.get(poll));

        game.draft(host, 1, 0, "left").ok();
        await().during(Duration.ofMillis(500)).until(() -> !seated.isDone() && !watching.isDone());
        game.submit(host, 1, 0, "mine").ok();

        seated.join().has("{yourSeats: [1], seats: [{submitted: true}, {}]}");
        watching.join().has("{yourSeats: [], seats: [{submitted: true}, {}]}");
    }

    @Test
    void aLongPollThatRunsOutGivesThePresentSnapshot() {
        TestGame game = duel();
        Answer before = game.seenBy(host);
        Answer after = host.get(game.path() + "?wait=1&afterVersion=" + before.number("/version"));

        assertThat((Object) after.timeless()).isEqualTo(before.timeless());
        assertThat(after.time("/serverTime"))
                .isAfterOrEqualTo(before.time("/serverTime").plusSeconds(1));
    }

    @Test
    void aLongPollIsNotHeldForAVersionAlreadyPassedOrAGameThatIsOver() {
        TestGame game = duel();
        inBackground(() -> host.get(game.path() + "?wait=60&afterVersion=0"))
                .join()
                .has("{status: 'active'}");

        Supplier<Answer> farAhead = () -> host.get(game.path() + "?wait=60&afterVersion=999");
        CompletableFuture<Answer> held = inBackground(farAhead);
        game.submit(host, 1, 0, "").ok();
        game.resign(host).ok();
        held.join().has("{status: 'finished'}");
        inBackground(farAhead).join().has("{status: 'finished'}");
    }

    @Test
    void anETagHoldsUntilTheGameVisiblyChanges() {
        TestGame game = duel();
        String tag = game.seenBy(host).header("ETag");
        User caching = host.with("If-None-Match", "\"other\", " + tag);

        game.draft(guest, 1, 1, "left").ok();
        Answer unchanged = caching.get(game.path()).expect(304);
        assertThat(unchanged.body()).isEmpty();
        assertThat(unchanged.header("ETag")).isEqualTo(tag);

        game.submit(guest, 1, 1, "left").ok();
        assertThat(caching.get(game.path()).ok().header("ETag")).isNotEqualTo(tag);
    }

    @Test
    void oneViewersETagDoesNotStandForAnothersView() {
        TestGame game = duel();
        guest.with("If-None-Match", game.seenBy(host).header("ETag"))
                .get(game.path())
                .ok();
        host.with("If-None-Match", game.seenBy(ANYONE).header("ETag"))
                .get(game.path())
                .ok();
    }

    @Test
    void noSharedCacheMayKeepAnOwnersView() {
        TestGame game = escape();
        game.submit(host, 1, 0, "move = east").ok();
        User page = host.with("Origin", PAGE);
        for (String path : List.of(
                game.path(),
                game.path() + "/turns",
                game.path() + "/turns/1",
                game.draftPath(2, 0),
                game.programPath(1, 0),
                "/v1/games",
                "/v1/players/me")) {
            Answer answer = page.get(path).ok();
            assertThat(answer.header("Cache-Control")).as(path).contains("private");
            assertThat(answer.header("Vary")).as(path).contains("Authorization");
        }
        assertThat(game.seenBy(ANYONE).header("Vary")).contains("Authorization");
    }

    @Test
    void anyPageMayReadAnswersAndErrorsWithTheirHeaders() {
        TestGame game = duel();
        User page = stranger.with("Origin", PAGE);
        List<Answer> answers = List.of(
                page.get(game.path()).ok(),
                page.send("POST", "/v1/games", "{").expect(400),
                Wire.send(page, "GET", "/v1/games/%zz", "").expect(400),
                page.with("Authorization", "Bearer wrong").get(game.path()).expect(401),
                game.resign(page).expect(403),
                page.get("/nowhere").expect(404),
                page.post(game.path()).expect(405),
                game.join(page).expect(409),
                Wire.send(page, "POST", "/v1/games", "", "Content-Length: 5000000")
                        .expect(413),
                page.get("/v1/games?x=" + "x".repeat(9000)).expect(414),
                page.send("POST", "/v1/games", "text/html", new byte[1]).expect(415),
                page.post("/v1/games").expect(422));

        assertThat(answers)
                .allSatisfy(answer ->
                        assertThat(answer.header("Access-Control-Allow-Origin")).isIn("*", PAGE));
        assertThat(answers.get(0).header("Access-Control-Expose-Headers")).contains("ETag", "Location", "Retry-After");
    }

    @Test
    void aPreflightNeedsNoKey() {
        RestAssured.given()
                .headers(
                        "Origin",
                        PAGE,
                        "Access-Control-Request-Method",
                        "PUT",
                        "Access-Control-Request-Headers",
                        "authorization,content-type,idempotency-key")
                .options(duel().draftPath(1, 0))
                .then()
                .statusCode(oneOf(200, 204))
                .header("Access-Control-Allow-Origin", oneOf("*", PAGE))
                .header("Access-Control-Allow-Methods", containsStringIgnoringCase("PUT"))
                .header("Access-Control-Allow-Headers", containsStringIgnoringCase("authorization"))
                .header("Access-Control-Allow-Headers", containsStringIgnoringCase("idempotency-key"));
    }
}
