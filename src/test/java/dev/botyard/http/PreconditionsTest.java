package dev.botyard.http;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Contract;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PreconditionsTest extends ApiTest {
    private static final String FAILED = "precondition_failed";

    @Test
    void ifMatchReplacesOnlyTheDraftThatWasSeen() {
        TestGame game = duel();
        String empty = host.get(game.draftPath(1, 0)).header("ETag");
        String tag = game.draft(host.with("If-Match", empty), 1, 0, "mine").ok().header("ETag");

        for (String stale : List.of(empty, "\"other\"", "W/" + tag, tag.replace("\"", ""), "\"a,*,b\"")) {
            game.draft(host.with("If-Match", stale), 1, 0, "left").refused(412, FAILED);
        }
        Answer kept = host.get(game.draftPath(1, 0)).has("{program: {source: 'mine'}}");
        assertThat(kept.header("ETag")).isEqualTo(tag);
        game.draft(host.with("If-Match", "\"other\", " + tag), 1, 0, "right").has("{saved: true}");
    }

    @Test
    void aStarAsksWhetherThereIsADraft() {
        TestGame game = duel();

        game.draft(host.with("If-Match", "*"), 1, 0, "left").refused(412, FAILED);
        game.draft(host.with("If-None-Match", "*"), 1, 0, "mine").ok();
        game.draft(host.with("If-None-Match", "*"), 1, 0, "left").refused(412, FAILED);
        host.get(game.draftPath(1, 0)).has("{program: {source: 'mine'}}");
        game.draft(host.with("If-Match", "*"), 1, 0, "right").ok();
    }

    @Test
    void ofSavesThatRaceWithOneTagOnlyOneIsKept() {
        TestGame game = duel();
        User editor = host.with("If-Match", game.draft(host, 1, 0, "left").header("ETag"));

        List<Answer> answers = atOnce(8, number -> game.draft(editor, 1, 0, "mine # " + number));

        assertThat(answers).extracting(Answer::status).containsOnly(200, 412);
        assertThat(answers)
                .filteredOn(answer -> answer.status() == 200)
                .singleElement()
                .extracting(answer -> answer.text("/program/source"))
                .isEqualTo(host.get(game.draftPath(1, 0)).text("/program/source"));
    }

    @Test
    void aDraftsOtherRefusalsComeFirst() {
        TestGame game = duel();
        User mistaken = host.with("If-Match", "\"other\"");

        game.draft(mistaken, 1, 1, "mine").refused(403, "not_your_seat");
        game.draft(mistaken, 2, 0, "mine").refused(409, "turn_not_open");
    }

    @Test
    void aReadHeedsEveryLineOfItsConditions() {
        TestGame game = duel();
        for (String path : List.of(game.path(), game.draftPath(1, 0))) {
            String tag = host.get(path).header("ETag");

            Answer unchanged = Wire.send(host, "GET", path, "", "If-None-Match: \"other\"", "If-None-Match: " + tag);

            assertThat(unchanged.expect(304).header("ETag")).isEqualTo(tag);
            host.with("If-None-Match", "\"other\"").get(path).ok();
            host.with("If-Match", "*").get(path).ok();
            host.with("If-Match", "\"other\"").get(path).refused(412, FAILED);
        }
        given().header("If-None-Match", "*").get("/v1/game-types").then().statusCode(304);
    }

    @Test
    void noRouteChangesAnythingUnderAFalseIfMatch() {
        TestGame game = escape();
        TestContest contest = TestContest.escape(host);
        contest.join(guest).ok();
        app().player("ada");
        String before = database.everythingOf(host);

        assertThat(Contract.OPERATIONS)
                .filteredOn(route -> !route.method().equals("GET"))
                .isNotEmpty()
                .allSatisfy(route -> {
                    User sender = route.path().endsWith("/entry") ? guest : senderFor(route);
                    String path = route.pathIn(game, app())
                            .replace("/contests/none", "/contests/" + contest.id())
                            .replace("/players/nobody", "/players/" + host.id());
                    String body = !route.method().equals("PUT") || path.endsWith("/block")
                            ? "{}"
                            : path.startsWith(TestApp.PLAYERS) ? "{\"name\": \"Ada\"}" : "{\"source\": \"move = 1\"}";
                    sender.with("If-Match", "\"other\"")
                            .send(route.method(), path, body)
                            .refused(412, FAILED);
                });

        assertThat(database.everythingOf(host)).isEqualTo(before);
        host.get(contest.path()).has("{status: 'open'}");
    }

    @Test
    void aStarAsksWhetherThereIsAnEntry() {
        TestContest contest = TestContest.escape(host);
        contest.join(guest).ok();
        for (String path : List.of(contest.path() + "/entry", "/v1/leaderboards/escape/entry")) {
            guest.with("If-Match", "*").put(path, "{source: 'move = 1'}").refused(412, FAILED);
            guest.with("If-None-Match", "*").put(path, "{source: 'move = 2'}").has("{}");
            guest.with("If-None-Match", "*").put(path, "{source: 'move = 3'}").refused(412, FAILED);
            guest.get(path + "?wait=60").has("{source: 'move = 2'}");
        }
        // Other tests read the leaderboard.
        guest.delete("/v1/players/me").expect(204);
    }

    @Test
    void aChangeWhoseConditionHoldsIsMade() {
        TestGame game = duel();

        host.with("If-Match", "*").patch("/v1/players/me", "{name: 'Ada'}").has("{name: 'Ada'}");
        game.submit(host.with("If-None-Match", "*"), 1, 0, "mine").ok();
        game.submit(host.with("If-None-Match", "*"), 1, 0, "mine").ok();
        game.resign(host.with("If-None-Match", "*")).has("{status: 'finished'}");
        host.with("If-Match", "*").create("{type: 'escape'}");
        host.with("If-None-Match", "*").delete("/v1/players/me").refused(412, FAILED);
        host.with("If-Match", "*").delete("/v1/players/me").expect(204);
    }
}
