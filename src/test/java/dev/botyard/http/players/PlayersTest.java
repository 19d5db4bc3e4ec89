package dev.botyard.http.players;

import static dev.botyard.testing.User.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Contract;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class PlayersTest extends ApiTest {
    @Test
    void aKeyNamesItsPlayerAndIsNotShownAgain() {
        host.get("/v1/players/me").ok().is("", "{id: '%s', name: 'Host'}", host.id());
    }

    @Test
    void aKeyIsNeverStoredEvenUnderAnIdempotencyKey() {
        User retrying = host.with("Idempotency-Key", "k");
        Answer first = retrying.post("/v1/players", "{name: 'Twin'}").expect(201);
        Answer second = retrying.post("/v1/players", "{name: 'Twin'}").expect(201);

        assertThat(second.text("/id")).isNotEqualTo(first.text("/id"));
        assertThat(second.text("/apiKey")).isNotEqualTo(first.text("/apiKey"));
        assertThat(first.header("Cache-Control")).contains("no-store");
        String key = first.text("/apiKey");
        assertThat(database.value(
                        "select concat((select json_agg(player) from player), (select json_agg(body) from receipt))"))
                .contains(first.text("/id"))
                .doesNotContain(key, HexFormat.of().formatHex(key.getBytes(UTF_8)));
    }

    @Test
    void aNameIsAnyTextOfOneToSixtyCharacters() {
        for (String name :
                List.of("x", "x".repeat(60), "🤖".repeat(60), "Zoë 掘る", "<b>&amp;</b>", "x); drop table player; --")) {
            assertThat(User.register(name).get("/v1/players/me").text("/name")).isEqualTo(name);
        }
    }

    @Test
    void aNameIsNotBlankOrLongAndHasNoControlCharacters() {
        for (String name : List.of("", "   ", "\u00a0\u2003", "x".repeat(61), "a\nb", "a\tb", "a\u007fb", "a\u0085b")) {
            ANYONE.post("/v1/players", "{name: '%s'}", name).invalidAt("/name");
        }
        ANYONE.post("/v1/players", "{}").invalidAt("/name");
    }

    @ParameterizedTest
    @ValueSource(ints = {0x3164, 0x115F, 0x1160, 0xFFA0, 0x2800, 0x34F, 0x17B4, 0x200B, 0x2028, 0xFE0F, 0xE0100})
    void noRouteTakesANameThatCannotBeSeen(int letter) {
        String name = Character.toString(letter) + " " + Character.toString(letter);
        TestContest contest = TestContest.create(host, "type: 'mining'");

        ANYONE.post("/v1/players", "{name: '%s'}", name).invalidAt("/name");
        host.patch("/v1/players/me", "{name: '%s'}", name).invalidAt("/name");
        host.post("/v1/contests", "{type: 'mining', name: '%s'}", name).invalidAt("/name");
        host.patch(contest.path(), "{name: '%s'}", name).invalidAt("/name");
        guest.post("/v1/contests/join", "{code: '%s', name: '%s'}", contest.code(), name)
                .invalidAt("/name");
        host.post(contest.path() + "/roster", "{names: ['Ada', '%s']}", name).invalidAt("/names/1");
        host.patch("/v1/players/me", "{name: 'A%s'}", name).has("{name: 'A%s'}", name);
    }

    @Test
    void aStoredNameThatCannotBeSeenKeepsWorking() {
        String name = Character.toString(0x3164);
        database.value("update player set name = ? where public_id = ?::uuid returning id", name, guest.id());

        duel().seenBy(host).is("/seats/1/player", "{id: '%s', name: '%s'}", guest.id(), name);
        TestContest.create(host, "type: 'mining'").join(guest).has("{entrant: {name: '%s'}}", name);
    }

    @Test
    void aChallengeNamesTheErrorOnlyToThoseWhoSentABearerKey() {
        Map.of("Bearer by_wrong", "Bearer error=\"invalid_token\"", "Basic YTpi", "Bearer")
                .forEach((credentials, challenge) -> assertThat(ANYONE.with("Authorization", credentials)
                                .get("/v1/players/me")
                                .expect(401)
                                .header("WWW-Authenticate"))
                        .isEqualTo(challenge));
        assertThat(ANYONE.get("/v1/players/me").header("WWW-Authenticate")).isEqualTo("Bearer");
        assertThat(host.put("/v1/players/" + guest.id() + "/block", "{}")
                        .expect(403)
                        .header("WWW-Authenticate"))
                .isEqualTo("Bearer error=\"insufficient_scope\"");
    }

    @Test
    void everyChangeButRegistrationAndSignInNeedsAKey() {
        TestGame game = duel();
        assertThat(Contract.OPERATIONS)
                .filteredOn(route -> !route.path().matches("/v1/(players|sign-ins)"))
                // Verifying a replay stores nothing.
                .filteredOn(
                        route -> !route.method().equals("GET") && !route.path().equals("/v1/replays/verify"))
                .isNotEmpty()
                .allSatisfy(route ->
                        ANYONE.send(route.method(), route.pathIn(game), "{}").refused(401, "key_required"));
    }

    @Test
    void aReadingNeedsAKeyUnlessTheContractSaysItIsOptional() {
        TestGame game = escape();
        game.advance(host).ok();
        // A stream ends, and a replay exists, only once the game is over.
        game.resign(host).ok();
        TestContest contest = TestContest.create(host, "type: 'escape', games: 100, openScripts: true");
        String entrant = contest.admit(guest);
        // Scripts are open only once the contest has finished.
        contest.order("close").ok();
        contest.finished();
        assertThat(Contract.OPERATIONS)
                .filteredOn(route -> route.method().equals("GET"))
                .isNotEmpty()
                .allSatisfy(route -> ANYONE.get(route.pathIn(game)
                                .replace("/v1/players/nobody", "/v1/players/" + host.id())
                                .replace("/v1/contests/none/entrants/nobody", entrant)
                                .replace("/v1/contests/none", contest.path()))
                        .expect(route.definition().has("security") ? 200 : 401));
    }

    @Test
    void aWrongKeyIsRefusedOnEveryRoute() {
        TestGame game = duel();
        User mistaken = ANYONE.with("Authorization", "Bearer by_wrong");
        assertThat(Contract.OPERATIONS)
                .isNotEmpty()
                .allSatisfy(route -> mistaken.send(route.method(), route.pathIn(game), null, null)
                        .refused(401, "invalid_key"));
    }

    @Test
    void theKeyTravelsAsABearerToken() {
        String key = host.headers().get("Authorization").substring("Bearer ".length());
        ANYONE.with("Authorization", "bearer " + key).get("/v1/players/me").ok();
        for (String header : List.of(key, "Basic " + key, "Bearer")) {
            ANYONE.with("Authorization", header).get("/v1/players/me").refused(401, "invalid_key");
        }
    }

    @Test
    void aPlayerWhoseNameIsGoneKeepsTheirSeat() {
        TestGame game = duel();
        database.value(
                "update player set name = null, key_hash = null where public_id = ?::uuid returning id", guest.id());
        game.seenBy(host).is("/seats/1/player", "{id: '%s'}", guest.id());
    }
}
