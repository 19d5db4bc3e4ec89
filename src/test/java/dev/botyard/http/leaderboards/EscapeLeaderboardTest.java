package dev.botyard.http.leaderboards;

import static dev.botyard.testing.User.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.http.evaluations.EvaluationsTest;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Players;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.AwayFromMidnight;
import dev.botyard.testing.Manual;
import dev.botyard.testing.SlowScript;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@QuarkusTest
@ExtendWith(AwayFromMidnight.class)
class EscapeLeaderboardTest extends ApiTest {
    private static final String BOARD = "/v1/leaderboards/escape";
    private static final String ENTRY = BOARD + "/entry";
    private static final String WALKER = "move = x_dir";
    private static final String JUMPER = "move = teleport";

    /** Takes minutes to score. */
    private static final String SLOW = SlowScript.LOOP;

    private static final String SETTLED_SCORES = """
            select count(score) from escape_score
            where evaluation_id is null and player_id = (select id from player where public_id = ?::uuid)""";

    @Inject
    Players players;

    @Inject
    Event<AccountClosed> closings;

    @Test
    void aScoreIsTheMeanOnTheSecretSeedsAndEqualScriptsTie() {
        host.get(ENTRY).refused(404, "entry_not_found");
        host.get(BOARD + "/me").refused(404, "not_listed");
        host.get("/v1/players/me/entries").lacks("/items/0/enteredAt", "/items/1/enteredAt");

        Answer entry = scored(host, WALKER).has("{status: 'scored', source: '%s', errorCodes: []}", WALKER);
        host.get("/v1/players/me/entries")
                .has(
                        "{items: [{leaderboard: 'arena'}, {leaderboard: 'escape', enteredAt: %s}]}",
                        entry.at("/enteredAt"))
                .lacks("/items/0/enteredAt");
        guest.send("PUT", ENTRY, "text/plain", (WALKER + " # the same moves").getBytes(UTF_8))
                .expect(202);
        guest.get(ENTRY + "?wait=60").has("{status: 'scored'}");

        JsonNode expected = summaryOnListedSeeds(WALKER);
        entry.is("/score", "%s", expected.get("mean")).is("/interval", "%s", expected.get("interval"));
        Answer own = host.get(BOARD + "/me").has("{score: %s, games: 1000}", expected.get("mean"));
        guest.get(BOARD + "/me").is("/rank", "%d", own.number("/rank"));
        assertThat(ANYONE.items(BOARD + "?limit=1")).containsOnlyOnce(own.tree());
    }

    @Test
    void nothingShowsASeedASingleGameAnErrorsWordsOrAnothersSource() {
        Answer entry = scored(host, "secret_plan = 7770000 + sense_e; move = secret_plan[0]");

        entry.has("{score: 0.0, endings: {script_error: 1000}, errorCodes: ['not_an_array']}");
        assertThat(entry.tree().fieldNames())
                .toIterable()
                .containsExactly("status", "source", "enteredAt", "score", "interval", "endings", "errorCodes");
        assertThat(ANYONE.items(BOARD + "?limit=100").toString())
                .contains(host.id())
                .doesNotContain("secret_plan", "not_an_array", listedSeed());
        host.get("/v1/evaluations").is("/items", "[]");
    }

    @Test
    void anEntryKeepsItsPlaceWhileItsSuccessorIsScoredAndOnlyTheLastCounts() {
        JsonNode first = scored(host, WALKER).at("/score");

        enter(host, SLOW).expect(202).shows("{status: 'scoring'}");
        String slow = scoreColumn(host, "evaluation_id");
        host.get(BOARD + "/me").is("/score", "%s", first);
        host.get(ENTRY).lacks("/score");
        host.get("/v1/evaluations/" + database.value("select public_id from evaluation where id = ?::bigint", slow))
                .refused(404, "evaluation_not_found");
        JsonNode last = scored(host, JUMPER).at("/score");

        assertThat((Object) last).isNotEqualTo(first);
        host.get(BOARD + "/me").is("/score", "%s", last);
        awaitValue("0", "select count(*) from evaluation where id = ?::bigint", slow);
    }

    @Test
    void aRetryOrARefusedScriptChangesNothing() {
        Answer entry = scored(host, WALKER + "\\n");

        assertThat(enter(host, WALKER + "\\r\\n").ok().body()).isEqualTo(entry.body());
        enter(host, "move = (").refused(422, "invalid_program").invalidAt("/source");
        host.put(ENTRY, "{move: 'east'}").invalidAt("/source");
        assertThat(host.get(ENTRY).body()).isEqualTo(entry.body());
    }

    @Test
    void theRedrawListsAllNewScoresAtOnce() throws IOException {
        scored(host, WALKER);
        scored(guest, JUMPER);
        String oldSeed = listedSeed();
        JsonNode oldScore = host.get(BOARD + "/me").at("/score");
        enter(guest, SLOW).expect(202);

        redraw();
        awaitValue("2", SETTLED_SCORES, host.id());
        // The guest's slow script holds the redraw up, and the host's new score stays out of sight.
        assertThat(listedSeed()).isEqualTo(oldSeed);
        host.get(BOARD + "/me").is("/score", "%s", oldScore);
        scored(guest, JUMPER);
        awaitValue("0", "select count(*) from escape_draw where seed = ?", oldSeed);

        host.get(BOARD + "/me").is("/score", "%s", summaryOnListedSeeds(WALKER).get("mean"));
        guest.get(BOARD + "/me").is("/score", "%s", summaryOnListedSeeds(JUMPER).get("mean"));
        String next = database.value("select run_at at time zone 'UTC' from job where kind = 'redraw_escape_seeds'");
        assertThat(next).endsWith(" 00:00:00");
        assertThat(LocalDate.parse(next.substring(0, 10)).getDayOfWeek()).isEqualTo(DayOfWeek.MONDAY);
    }

    @Test
    void theRedrawDoesNotBringBackAScriptThatWasReplaced() throws IOException {
        scored(host, WALKER);
        scored(guest, JUMPER);
        String oldSeed = listedSeed();
        enter(guest, SLOW).expect(202);
        redraw();
        awaitValue("2", SETTLED_SCORES, host.id());

        // As if the host's next script had been scored on the old seeds, and not yet on the new ones.
        String lagging = """
                update escape_score set evaluation_id = ?::bigint
                where draw_id = (select max(id) from escape_draw)
                    and player_id = (select id from player where public_id = ?::uuid) returning 1""";
        database.value(lagging, "-1", host.id());
        scored(guest, JUMPER);
        awaitValue("0", "select count(*) from escape_score where evaluation_id > 0");
        String looks = database.value("select attempt from job where kind = 'redraw_escape_seeds'");
        awaitValue("t", """
                select attempt > ?::bigint + 2 or run_at > now() + interval '1 minute'
                from job where kind = 'redraw_escape_seeds'""", looks);
        String listedMeanwhile = listedSeed();
        database.value(lagging, null, host.id());

        assertThat(listedMeanwhile).isEqualTo(oldSeed);
        awaitValue("0", "select count(*) from escape_draw where seed = ?", oldSeed);
    }

    @Test
    void aClosedAccountStopsComputingAndOnlyADeletedOneLosesItsEntry() {
        scored(host, WALKER);
        String evaluation =
                host.post("/v1/evaluations", EvaluationsTest.ENDLESS).header("Location");

        close(host, false);
        host.get(evaluation).has("{status: 'cancelled'}");
        enter(host, SLOW).expect(202);
        String slow = scoreColumn(host, "evaluation_id");
        close(host, true);

        host.get(evaluation).refused(404, "evaluation_not_found");
        host.get(ENTRY).refused(404, "entry_not_found");
        assertThat(ANYONE.items(BOARD + "?limit=100").toString()).doesNotContain(host.id());
        awaitValue("0", "select count(*) from evaluation where id = ?::bigint", slow);
    }

    @Test
    void scriptsThatRaceLeaveOneEntryWithItsOwnScore() {
        List<String> scripts = List.of(WALKER, JUMPER, "move = y_dir", "move = 0");

        atOnce(scripts.size(), number -> enter(host, scripts.get(number))).forEach(answer -> answer.expect(202));

        Answer entry = host.get(ENTRY + "?wait=60");
        entry.is("/score", "%s", summaryOnListedSeeds(entry.text("/source")).get("mean"));
    }

    private static Answer enter(User player, String source) {
        return player.put(ENTRY, "{source: '%s'}", source);
    }

    private static Answer scored(User player, String source) {
        enter(player, source).expect(202);
        return player.get(ENTRY + "?wait=60");
    }

    private void redraw() throws IOException {
        database.value(Manual.sql("competition.md", "redraw_escape_seeds") + " returning id");
    }

    private String listedSeed() {
        return database.value("select seed from escape_draw where listed");
    }

    private JsonNode summaryOnListedSeeds(String source) {
        Answer started = stranger.post(
                "/v1/evaluations",
                "{type: 'escape', games: 1000, seed: '%s', program: {source: '%s'}}",
                listedSeed(),
                source);
        return stranger.get(started.header("Location") + "?wait=60").at("/summary");
    }

    private String scoreColumn(User player, String column) {
        return database.value(
                "select " + column + " from escape_standing join player on id = player_id where public_id = ?::uuid",
                player.id());
    }

    private void close(User player, boolean deleted) {
        closings.fire(
                new AccountClosed(players.withId(UUID.fromString(player.id())).orElseThrow(), deleted));
    }

    private void awaitValue(String expected, String sql, String... parameters) {
        await().atMost(Duration.ofSeconds(90))
                .until(() -> database.value(sql, parameters).equals(expected));
    }
}
