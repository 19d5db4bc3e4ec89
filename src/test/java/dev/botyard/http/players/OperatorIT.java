package dev.botyard.http.players;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.OwnServiceTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Trees;
import dev.botyard.testing.User;
import io.restassured.RestAssured;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The last test kills the service and starts it with other settings. */
@EnabledOnOs(OS.LINUX)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OperatorIT extends OwnServiceTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String SECRET_GAME =
            "{type: 'escape', seed: 'hush_seed', seats: [{player: 'me', program: {source: 'hush_draft = 1'}}], escape: {%s}}"
                    .formatted(EMPTY_FLOOR);

    @Override
    protected Map<String, String> settings() {
        return Map.of(
                "QUARKUS_LOG_LEVEL", "INFO",
                "QUARKUS_LOG_CATEGORY__DEV_BOTYARD__LEVEL", "DEBUG",
                "QUARKUS_HTTP_ACCESS_LOG_ENABLED", "true",
                "BOTYARD_OPERATOR_KEY", "hush-operator-key-for-this-test\n");
    }

    @Test
    @Order(1)
    void noKeySeedOrScriptIsLoggedEvenWhenRequestsFail() throws Exception {
        TestGame game = host.create(SECRET_GAME);
        game.submit(host, 1, 0, "hush_played = 1").ok();
        game.submit(host, 2, 0, "hush_invalid = = 1").expect(422);
        host.send("POST", "/v1/games", "{\"seed\": hush_malformed}").expect(400);
        ANYONE.with("Authorization", "Bearer by_hush").get(game.path()).expect(401);
        ANYONE.with("Authorization", "Bearer hush-operator-key-for-this-test")
                .delete("/v1/players/" + guest.id() + "/block")
                .expect(204);
        host.create(SECRET_GAME).submit(host, 1, 0, "hush_failing = 1 / 0").has("{status: 'finished'}");

        for (String table : List.of("game", "seat", "script")) {
            run("alter table " + table + " add constraint planted check (false) not valid");
            if (!table.equals("script")) {
                expectOurFault("POST", "/v1/games", SECRET_GAME);
            }
            expectOurFault("PUT", game.programPath(2, 0), "{source: 'hush_refused = 1'}");
            run("alter table " + table + " drop constraint planted");
        }
        run("update seat set draft = '{\"source\": hush_garbled}' where draft is not null");
        expectOurFault("POST", game.path() + "/advance", "{}");

        assertThat(service.output())
                .contains("A request failed", "planted", game.path())
                .doesNotContain("hush", host.headers().get("Authorization").substring("Bearer ".length()));
    }

    @Test
    @Order(2)
    void aKilledDeletionIsFinishedAtTheNextStartWhichAlsoRemovesOldGamesAndAsksForACode() throws Exception {
        TestGame running = duel();
        TestGame old = guest.create("{type: 'mining'}");
        TestGame recent = guest.create("{type: 'mining'}");
        TestGame oldButOpen = guest.create("{type: 'mining'}");
        old.resign(guest).ok();
        recent.resign(guest).ok();
        run("update game set created_at = created_at - interval '40 days'");
        run("update game set finished_at = finished_at - interval '31 days' where public_id = '" + old.id() + "'");

        killWhileDeletingTheHostOf(running);
        start(Map.of("BOTYARD_GAMES_REMOVE_AFTER", "30d", "BOTYARD_OPERATOR_REGISTRATION_CODE", "Class 7b"));

        host.get("/v1/players/me").refused(401, "invalid_key");
        await().atMost(PATIENCE).untilAsserted(() -> {
            running.seenBy(guest).has("{result: {reason: 'resigned', winner: 1}}");
            assertThat(postgres.query("select count(clean_up_at) from player")).isEqualTo("0");
            guest.get(old.path()).refused(404, "game_not_found");
        });
        recent.seenBy(guest);
        oldButOpen.seenBy(guest);

        ANYONE.get("/v1/limits").has("{registrationCodeRequired: true}");
        ANYONE.post("/v1/players", "{name: 'New'}").refused(403, "registration_code_required");
        ANYONE.post("/v1/players", "{name: 'New', registrationCode: 'Class 7a'}")
                .refused(403, "wrong_registration_code");
        ANYONE.post("/v1/players", "{name: 'New', registrationCode: ' Class 7b '}")
                .expect(201);
        assertThat(guest.delete("/v1/players/" + guest.id() + "/block")
                        .refused(403, "not_the_operator")
                        .text("/detail"))
                .contains("is not set");
        assertThat(ANYONE.post("/v1/apps", "{name: 'Arcade'}").text("/detail")).contains("BOTYARD_OPERATOR_KEY");
    }

    /** The game's lock stops the deletion after its first step. */
    private void killWhileDeletingTheHostOf(TestGame game) throws Exception {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("select from game where public_id = '" + game.id() + "' for update");
            var deletion = inBackground(() -> host.delete("/v1/players/me"));
            await().atMost(PATIENCE)
                    .until(() -> postgres.query("select count(deleted_at) from player")
                            .equals("1"));
            service.kill();
            deletion.cancel(false);
        }
        assertThat(postgres.query("select status from game where public_id = '" + game.id() + "'"))
                .isEqualTo("ACTIVE");
    }

    /** Not through {@link User}, whose check of the contract never accepts a 500. */
    private void expectOurFault(String method, String path, String body) {
        RestAssured.given()
                .headers(host.headers())
                .contentType("application/json")
                .body(Trees.json(body).toString())
                .request(method, path)
                .then()
                .statusCode(500);
    }

    private void run(String sql) throws Exception {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private Connection connect() throws Exception {
        return postgres.connect(Files.readString(postgres.passwordFile()));
    }
}
