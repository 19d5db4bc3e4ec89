package dev.botyard.http.players;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AccountsTest extends ApiTest {
    private static final String ME = "/v1/players/me";
    private static final User OPERATOR = ANYONE.with("Authorization", "Bearer operator-key-of-the-rest-tests");

    @Test
    void aNewNameShowsInOldGamesAlsoToAClientThatCaches() {
        TestGame game = duel();
        game.resign(guest).ok();
        User caching = stranger.with("If-None-Match", game.seenBy(stranger).header("ETag"));

        host.patch(ME, "{name: 'Zoë 🤖'}").ok().is("", "{id: '%s', name: 'Zoë 🤖'}", host.id());

        game.seenBy(caching).is("/seats/0/player/name", "'Zoë 🤖'");
    }

    @Test
    void aNewNameFollowsTheRulesOfTheFirst() {
        for (String request : List.of("{}", "{name: ' '}", "{name: 'a\nb'}", "{name: '" + "x".repeat(61) + "'}")) {
            host.patch(ME, request).invalidAt("/name");
        }
        host.get(ME).has("{name: 'Host'}");
    }

    @Test
    void aPageOfAnotherOriginMayRename() {
        assertThat(RestAssured.given()
                        .header("Origin", "https://console.example")
                        .header("Access-Control-Request-Method", "PATCH")
                        .options(ME)
                        .header("Access-Control-Allow-Methods"))
                .contains("PATCH");
    }

    @Test
    void aNewKeyEndsTheOldAndIsNeverStored() {
        TestGame game = duel();
        Answer replaced = host.with("Idempotency-Key", "k").post(ME + "/key").has("{id: '%s'}", host.id());

        assertThat(replaced.header("Cache-Control")).isEqualTo("no-store");
        host.get(ME).refused(401, "invalid_key");
        game.seenBy(User.of(replaced)).has("{yourSeats: [0]}");
        assertThat(database.value("select count(*) from receipt where strpos(body, ?) > 0", replaced.text("/apiKey")))
                .isEqualTo("0");
    }

    @Test
    void ofRacingReplacementsOneGetsAKeyAndThatKeyWorks() {
        List<Answer> answers = atOnce(6, number -> host.post(ME + "/key"));

        assertThat(answers).extracting(Answer::status).containsOnly(200, 401);
        assertThat(answers)
                .filteredOn(answer -> answer.status() == 200)
                .singleElement()
                .satisfies(answer -> User.of(answer).get(ME).ok());
    }

    @Test
    void aBlockedPlayerIsOutUntilUnblockedAndLosesNothingStored() {
        TestGame duel = duel();
        TestGame solo = escape();

        OPERATOR.send("PUT", block(host.id()), null, null).expect(204);

        host.get(ME).refused(403, "player_blocked");
        host.delete(ME).refused(403, "player_blocked");
        duel.seenBy(guest).has("{result: {reason: 'resigned', winner: 1}}");
        guest.post("/v1/games", "{type: 'mining', seats: [{player: 'me'}, {player: '%s'}]}", host.id())
                .invalidAt("/seats/1/player");

        OPERATOR.delete(block(host.id())).expect(204);

        host.get(ME).has("{name: 'Host'}");
        solo.seenBy(host).has("{status: 'finished', yourSeats: [0]}");
        assertThat(database.value("select clean_up_at from player where public_id = ?::uuid", host.id()))
                .isNull();
    }

    @Test
    void onlyTheOperatorBlocksAndTheOperatorIsNoPlayer() {
        guest.send("PUT", block(host.id()), null, null).refused(403, "not_the_operator");
        guest.delete(block(host.id())).refused(403, "not_the_operator");
        OPERATOR.delete(block(UUID.randomUUID().toString())).refused(404, "player_not_found");
        OPERATOR.delete(block("me")).refused(404, "player_not_found");
        OPERATOR.get(ME).refused(401, "key_required");
        host.get(ME).ok();
    }

    @Test
    void liftedLimitsAreNotListedAndACodeThatIsNotNeededIsIgnored() {
        ANYONE.get("/v1/limits")
                .has("{rates: [], registrationCodeRequired: false}")
                .lacks("/openGames");
        ANYONE.post("/v1/players", "{name: 'New', registrationCode: 'any'}").expect(201);
    }

    private static String block(String id) {
        return "/v1/players/" + id + "/block";
    }
}
