package dev.botyard.http;

import static dev.botyard.http.User.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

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

    @Test
    void everyChangeButRegistrationNeedsAKey() {
        TestGame game = duel();
        assertThat(Contract.OPERATIONS)
                .filteredOn(
                        route -> !route.method().equals("GET") && !route.path().equals("/v1/players"))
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
