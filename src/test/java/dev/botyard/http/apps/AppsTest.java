package dev.botyard.http.apps;

import static dev.botyard.testing.TestApp.PLAYERS;
import static dev.botyard.testing.User.ANYONE;
import static dev.botyard.testing.User.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.service.players.Tokens;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class AppsTest extends ApiTest {
    private static final String ME = "/v1/players/me";

    @Inject
    Tokens tokens;

    @Test
    void onlyTheOperatorManagesAppsAndSecretsAreShownOnce() {
        TestApp app = TestApp.create("");
        ANYONE.post("/v1/apps", "{name: 'Mine'}").refused(401, "key_required");
        for (User other : List.of(host, app.key())) {
            other.post("/v1/apps", "{name: 'Mine'}").refused(403, "not_the_operator");
            other.patch(app.path(), "{webhookUrl: 'http://127.0.0.1/'}").refused(403, "not_the_operator");
            other.get("/v1/apps").refused(403, "not_the_operator");
        }
        app.key().patch("/v1/apps/me", "{webhookUrl: 'http://127.0.0.1/'}").invalidAt("/webhookUrl");
        host.get("/v1/apps/me").refused(403, "apps_only");
        OPERATOR.post(app.path() + "/webhook-secret").refused(409, "no_webhook");

        Answer hooked = OPERATOR.patch(app.path(), "{name: 'Grand', webhookUrl: 'http://127.0.0.1/hooks'}")
                .ok();

        assertThat(hooked.text("/webhookSecret")).startsWith("whsec_");
        assertThat(hooked.header("Cache-Control")).isEqualTo("no-store");
        app.key().get("/v1/apps/me").has("{id: '%s', name: 'Grand'}", app.id()).lacks("/apiKey", "/webhookSecret");
        assertThat(OPERATOR.items("/v1/apps?limit=100"))
                .filteredOn(listed -> listed.get("id").asText().equals(app.id()))
                .singleElement()
                .matches(listed -> !listed.has("webhookSecret"));
        OPERATOR.patch(app.path(), "{webhookUrl: ''}").lacks("/webhookUrl", "/webhookSecret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "example.test/hooks",
                "ftp://example.test",
                "http://",
                "http://a:b@example.test",
                "http://example.test/#x",
                "http://example.test:70000",
                "http://example.test/a b"
            })
    void anAddressThatCannotBePostedToIsRefused(String url) {
        OPERATOR.post("/v1/apps", "{name: 'Arcade', webhookUrl: '%s'}", url).invalidAt("/webhookUrl");
    }

    @Test
    void anOldKeyWorksUntilItsOverlapIsOver() {
        TestApp app = TestApp.create("");

        User second = User.of(OPERATOR.post(app.path() + "/key").ok());
        app.key().get("/v1/apps/me").ok();
        User third = User.of(
                OPERATOR.post(app.path() + "/key", "{overlapSeconds: 0}").ok());

        app.key().get("/v1/apps/me").refused(401, "invalid_key");
        second.get("/v1/apps/me").refused(401, "invalid_key");
        third.get("/v1/apps/me").ok();
    }

    @Test
    void oneExternalIdIsOnePlayerOfOneApp() {
        TestApp app = TestApp.create("");
        TestApp other = TestApp.create("");

        List<Answer> answers = atOnce(8, number -> app.key().put(PLAYERS + "ada", "{name: 'Ada'}"));

        assertThat(answers).extracting(Answer::status).containsOnly(200, 201).containsOnlyOnce(201);
        String id = answers.get(0).text("/id");
        assertThat(answers).extracting(answer -> answer.text("/id")).containsOnly(id);
        app.key().put(PLAYERS + "ada", "{name: 'Countess'}").has("{id: '%s', name: 'Countess'}", id);
        app.key().get("/v1/apps/me/players").has("{items: [{id: '%s', externalId: 'ada', name: 'Countess'}]}", id);
        other.key().get(PLAYERS + "ada").refused(404, "player_not_found");
        other.key().post(PLAYERS + "ada/tokens").refused(404, "player_not_found");
        other.key().delete(PLAYERS + "ada").refused(404, "player_not_found");
        assertThat(other.player("ada").id()).isNotEqualTo(id);
    }

    @Test
    void anExternalIdIsReadExactlyOrRefused() {
        TestApp app = TestApp.create("");
        Map.of(
                        "a+b@c.test",
                        "a+b@c.test",
                        "auth%7C1",
                        "auth|1",
                        "a%2Fb",
                        "a/b",
                        "a%3Bb",
                        "a;b",
                        "Zo%C3%AB%20x",
                        "Zoë x",
                        "a%2541",
                        "a%41")
                .forEach((sent, meant) ->
                        app.key().put(PLAYERS + sent, "{name: 'N'}").expect(201).shows("{externalId: '%s'}", meant));
        for (String unclear : List.of("a;b", "a%FF", "a%00", "x".repeat(201))) {
            app.key().put(PLAYERS + unclear, "{name: 'N'}").expect(422);
        }
    }

    @Test
    void aTokenPlaysButCannotTouchItsAccount() {
        TestApp app = TestApp.create("");
        User ada = app.player("ada");

        ada.get(ME).has("{id: '%s'}", ada.id());
        ada.create("{type: 'escape'}").move(ada, 1, "north").ok();
        ada.patch(ME, "{name: 'Other'}").refused(403, "managed_account");
        ada.post(ME + "/key").refused(403, "managed_account");
        ada.delete(ME).refused(403, "managed_account");
        ada.post(PLAYERS + "ada/tokens").refused(403, "apps_only");
        ada.get("/v1/feed").refused(403, "apps_only");
        assertThat(database.value("select json_agg(token) from token"))
                .doesNotContain(ada.headers().get("Authorization").substring(11));
    }

    @Test
    void aTokenEndsWhenItExpiresOrIsRevoked() {
        TestApp app = TestApp.create("");
        User revoked = app.player("ada");
        User expired = app.player("bob");
        User kept = app.player("cy");
        Instant expiry = app.key().post(PLAYERS + "cy/tokens").time("/expiresAt");
        assertThat(Duration.between(Instant.now(), expiry)).isBetween(Duration.ofMinutes(55), Duration.ofHours(1));
        String owned = " where player_id = (select id from player where public_id = ?::uuid)";

        app.key().delete(PLAYERS + "ada/tokens").expect(204);
        database.value("update token set expires_at = now()" + owned + " returning 1", expired.id());

        revoked.get(ME).refused(401, "invalid_key");
        expired.get(ME).refused(401, "invalid_key");
        tokens.removeExpired();
        assertThat(database.value("select count(*) from token" + owned, expired.id()))
                .isEqualTo("0");
        kept.get(ME).ok();
    }

    @Test
    void anAppSeatsItsOwnPlayersAndOnlyInvitesOthers() {
        TestApp app = TestApp.create("");
        User ada = app.player("ada");

        app.duel(ada, app.player("bob"), "").seenBy(ada).has("{status: 'active', yourSeats: [0]}");

        for (User foreign : List.of(host, TestApp.create("").player("ada"))) {
            app.duel(ada, foreign, "")
                    .seenBy(ada)
                    .has("{status: 'waiting', seats: [{player: {}}, {reservedFor: {id: '%s'}}]}", foreign.id());
        }
        app.key().post("/v1/games", "{type: 'escape', seats: [{player: 'me'}]}").invalidAt("/seats/0/player");
        host.post("/v1/games", "{type: 'escape', seats: [{player: '%s'}]}", app.id())
                .invalidAt("/seats/0/player");
        mining("{player: 'me'}, {}", "").join(app.key()).refused(403, "players_only");
        app.key().post("/v1/matchmaking", "{type: 'mining'}").refused(403, "players_only");
        assertThat(app.key().items("/v1/games?player=me&limit=2")).hasSize(3);
    }

    @Test
    void anAppRefereesAndCancelsButSeesNoSecret() {
        TestApp app = TestApp.create("");
        User ada = app.player("ada");
        TestGame game =
                app.key().create("{type: 'escape', seats: [{player: '%s'}], escape: {%s}}", ada.id(), EMPTY_FLOOR);
        game.draft(ada, 1, 0, "hidden = 7; move = north").ok();

        game.advance(app.key()).has("{turn: 2}");
        game.resign(TestApp.create("").key()).refused(403, "not_a_player");
        game.resign(app.key()).has("{status: 'finished', result: {reason: 'cancelled'}}");

        app.key().get(game.draftPath(2, 0)).expect(403);
        for (String path : List.of(game.path(), game.path() + "/turns", game.path() + "/replay", "/v1/feed")) {
            assertThat(app.key().get(path).ok().body()).doesNotContain("hidden");
        }
        host.send(
                        "POST",
                        "/v1/replays/verify",
                        host.get(game.path() + "/replay").body())
                .has("{valid: true}");
        app.duel(ada, app.player("bob"), "").resign(app.key()).lacks("/seats/0/outcome", "/result/winner");
    }

    @Test
    void aBlockStopsTheAppAndItsPlayersUntilItIsLifted() {
        TestApp app = TestApp.create("");
        User ada = app.player("ada");

        OPERATOR.put(app.path() + "/block", "{}").expect(204);

        app.key().get("/v1/feed").refused(403, "player_blocked");
        ada.get(ME).refused(403, "player_blocked");
        OPERATOR.get(app.path()).has("{blocked: true}");
        OPERATOR.delete(app.path() + "/block").expect(204);
        ada.get(ME).ok();
    }

    @Test
    void aDeletedPlayerLeavesTheirGamesAndTheirNameLeavesTheFeed() {
        TestApp app = TestApp.create("");
        User ada = app.player("ada");
        app.duel(ada, app.player("bob"), "");

        app.key().delete(PLAYERS + "ada").expect(204);

        ada.get(ME).refused(401, "invalid_key");
        Answer feed = app.feed().has("{items: [{}, {game: {result: {reason: 'resigned', winner: 1}}}]}");
        feed.is("/items/0/game/seats/0/player", "{id: '%s'}", ada.id());
        assertThat(app.player("ada").id()).isNotEqualTo(ada.id());
    }

    @Test
    void aDeletedAppTakesItsPlayersAndAllThatItStoredWithIt() {
        TestApp app = TestApp.create("");
        User ada = app.player("ada");
        TestGame game = app.duel(ada, app.player("bob"), "room: 'private'");

        OPERATOR.delete(app.path()).expect(204);

        app.key().get("/v1/feed").refused(401, "invalid_key");
        ada.get(ME).refused(401, "invalid_key");
        OPERATOR.get(app.path()).refused(404, "app_not_found");
        database.run("update player set clean_up_at = now() where clean_up_at is not null");
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> game.seenBy(host)
                        .has("{status: 'finished'}")
                        .lacks("/seats/0/player/name", "/seats/1/player/name"));
        assertThat(database.value("""
                with gone as (select id from player where public_id = ?::uuid)
                select (select count(*) from feed_event where app_id = (table gone))
                    + (select count(*) from app_game where app_id = (table gone))
                    + (select count(*) from managed_player where manager_id = (table gone))
                    + (select count(*) from token where player_id = (table gone))
                    + (select count(*) from game_metadata where host_id = (table gone))
                    + (select count(metadata) from game where host_id = (table gone))""", app.id())).isEqualTo("0");
    }

    @Test
    void aMistypedKeyIsNotTakenForAPlayers() {
        assertThat(User.ANYONE
                        .with("Authorization", "Bearer operator-key-of-another-server")
                        .post("/v1/apps", "{name: 'Arcade'}")
                        .refused(401, "invalid_key")
                        .text("/detail"))
                .isEqualTo("This is neither an app's key nor the operator's.");
    }
}
