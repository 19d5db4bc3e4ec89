package dev.botyard.http.leaderboards;

import static dev.botyard.testing.User.ANYONE;
import static dev.botyard.testing.User.OPERATOR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.AwayFromMidnight;
import dev.botyard.testing.Manual;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The seeds are random here, so these tests ask only for what holds on any. The fit has tests of its own. */
@QuarkusTest
@ExtendWith(AwayFromMidnight.class)
class ArenaTest extends ApiTest {
    private static final String BOARD = "/v1/leaderboards/arena";
    private static final String ENTRY = BOARD + "/entry";
    private static final int GAMES = 8;

    private static final String DIGGER = "program = [[3, mine, forward], right]";
    private static final String SLEEPER = "program = []";
    private static final String BROKEN = "secret_plan = 7770001; program = secret_plan[0]";
    private static final String BURNER = "for ; 1; { program = [] }";

    /** Each test has an arena of its own, which has not opened yet. */
    @BeforeEach
    @AfterEach
    void emptyTheArena() {
        database.run("delete from arena_entry; delete from tournament where contest_id is null");
    }

    @Test
    void theHouseBotsAreRatedForTheFirstReaderAndThenNothingRuns() {
        host.get(ENTRY).refused(404, "entry_not_found");
        host.get(BOARD + "/me").refused(404, "not_listed");

        List<JsonNode> rows = ANYONE.items(BOARD + "?limit=1");

        assertThat(rows)
                .extracting(row -> row.get("bot").asText())
                .containsExactlyInAnyOrder("idle", "greedy", "expert")
                .endsWith("idle");
        assertThat(rows)
                .allMatch(row -> !row.has("player")
                        && !row.get("provisional").asBoolean()
                        && row.get("games").asInt() == 2 * GAMES);
        assertThat(rowOf("greedy").get("score").asDouble()).isEqualTo(1500);
        awaitQuiet();
    }

    @Test
    void theOrderOfEnteringChangesNoRatingAndCopiesTie() {
        List<User> players = List.of(host, guest, stranger);
        List<String> scripts = List.of(DIGGER, SLEEPER, DIGGER);
        IntStream.range(0, 3).forEach(index -> rated(players.get(index), scripts.get(index)));
        List<JsonNode> oneByOne = ANYONE.items(BOARD + "?limit=2");
        Answer best = host.get(BOARD + "/me").has("{provisional: false, games: %d}", 5 * GAMES);

        assertThat(best.number("/rank")).isLessThan(guest.get(BOARD + "/me").number("/rank"));
        stranger.get(BOARD + "/me").has("{rank: %s, interval: %s}", best.at("/rank"), best.at("/interval"));

        players.forEach(player -> enter(player, BROKEN).expect(202));
        atOnce(3, index -> enter(players.get(2 - index), scripts.get(2 - index)))
                .forEach(answer -> answer.expect(202));
        awaitQuiet();

        assertThat(ANYONE.items(BOARD + "?limit=100")).isEqualTo(oneByOne);
    }

    @Test
    void aRecordIsThatOfAnEvaluationOnTheSecretSeeds() {
        rated(guest, SLEEPER);
        Answer entry = rated(host, DIGGER).has("{errorCodes: []}");

        Answer started = stranger.post(
                "/v1/evaluations",
                "{type: 'mining', games: %d, seed: '%s/greedy', program: {script: '%s'}, opponent: {bot: 'greedy'}}",
                GAMES,
                listedSeed(),
                DIGGER);
        JsonNode summary = stranger.get(started.header("Location") + "?wait=60").at("/summary");
        assertThat(entry.each("/opponents", "bot")).containsExactly("idle", "greedy", "expert", "");
        entry.is(
                "/opponents/1",
                "{bot: 'greedy', games: %d, wins: %s, losses: %s, ties: %s}",
                GAMES,
                summary.get("wins"),
                summary.get("losses"),
                summary.get("ties"));
        entry.is("/opponents/3/player/id", "'%s'", guest.id());
        guest.get(ENTRY).is("/opponents/3/losses", "%s", entry.at("/opponents/3/wins"));
    }

    @Test
    void aSampleShowsOnlyItsViewersScriptAndNothingShowsASecret() {
        Answer entry = rated(guest, BROKEN).has("{errorCodes: ['not_an_array']}");
        host.get(ENTRY + "/samples/greedy").refused(404, "entry_not_found");
        rated(host, "own_plan = turn; program = [right]");

        Answer sample =
                host.get(ENTRY + "/samples/" + guest.id() + "?game=3").has("{status: 'finished', seed: 'sample/1'}");

        sample.is("/turns/0/seats/1/program/blocks", "[{op: 'right'}]")
                .is("/turns/1/mining/scripts/0/variables/own_plan", "2");
        assertThat(sample.body() + ANYONE.get(BOARD).body() + host.get(ENTRY).body())
                .doesNotContain("secret_plan", "7770001", "not_an_array", listedSeed());
        assertThat(entry.body()).doesNotContain("line", listedSeed());
        guest.get(ENTRY + "/samples/greedy")
                .is("/turns/0/seats/0/error/code", "'not_an_array'")
                .is("/seats/1/bot", "'greedy'");
        host.get(ENTRY + "/samples/" + stranger.id()).refused(404, "opponent_not_found");
        host.get(ENTRY + "/samples/nobody").refused(404, "opponent_not_found");
        host.get(ENTRY + "/samples/idle?game=-1").expect(422);
    }

    @Test
    void aRetryOrARefusedScriptChangesNothing() {
        Answer entry = rated(host, SLEEPER);

        assertThat(host.put(ENTRY, "{script: '%s'}", SLEEPER).ok().body()).isEqualTo(entry.body());
        host.put(ENTRY, "{script: 'program = ('}")
                .refused(422, "invalid_program")
                .invalidAt("/script");
        host.put(ENTRY, "{bot: 'expert'}").invalidAt("/script");
        host.put(ENTRY, "{script: 'a = 1', source: 'b = 2'}").expect(422);
        host.with("If-None-Match", "*").put(ENTRY, "{script: 'a = 1'}").expect(412);
        assertThat(host.get(ENTRY).body()).isEqualTo(entry.body());
    }

    @Test
    void aSlowScriptKeepsThePlaceAndThenIsListedByItsGamesSoFar() {
        rated(host, SLEEPER);
        JsonNode before = host.get(BOARD + "/me").at("/score");
        // From now on a meeting is endless, and the house bots have had theirs.
        database.run("""
                update tournament set games = 100000 where contest_id is null;
                update meeting set ties = 100000 where newer_id in (select -player_id from arena_standing)""");

        enter(host, BURNER).has("{status: 'scoring'}");
        host.get(BOARD + "/me").has("{provisional: true, score: %s, games: %d}", before, 3 * GAMES);
        database.run(
                "update contender set entered_at = now() - interval '1 minute', strength = null, sort_key = null where source is not null");

        await().atMost(Duration.ofMinutes(1))
                .until(() -> host.get(BOARD + "/me").status() == 200);
        host.get(BOARD + "/me").has("{provisional: true}");
        host.get(ENTRY).has("{status: 'scoring'}").lacks("/score");
    }

    @Test
    void aBlockedPlayerIsHiddenAndADeletedOneLeavesNoGames() {
        rated(host, DIGGER);
        List<JsonNode> alone = ANYONE.items(BOARD + "?limit=100");
        rated(guest, SLEEPER);

        OPERATOR.send("PUT", "/v1/players/" + guest.id() + "/block", null, null).expect(204);
        assertThat(ANYONE.get(BOARD).body() + host.get(ENTRY).body()).doesNotContain(guest.id());
        host.get(ENTRY + "/samples/" + guest.id()).refused(404, "opponent_not_found");
        OPERATOR.delete("/v1/players/" + guest.id() + "/block").expect(204);
        guest.get(BOARD + "/me").ok();
        guest.delete("/v1/players/me").expect(204);
        awaitQuiet();

        assertThat(ANYONE.items(BOARD + "?limit=100")).isEqualTo(alone);
        assertThat(database.value("select count(*) from arena_entry")).isEqualTo("1");
    }

    @Test
    void theRedrawPlaysEveryEntryAgainAndListsThemAtOnce() throws IOException {
        rated(host, SLEEPER);
        String oldSeed = listedSeed();

        database.value(Manual.sql("arena.md", "redraw_arena_seeds") + " returning id");
        await().atMost(Duration.ofMinutes(1)).until(() -> {
            host.get(BOARD + "/me").has("{provisional: false, games: %d}", 3 * GAMES);
            return !listedSeed().equals(oldSeed);
        });

        host.get(ENTRY).has("{status: 'scored'}");
        assertThat(database.value("select string_agg(seed, ' ') from tournament where contest_id is null"))
                .isEqualTo(listedSeed());
    }

    private static Answer enter(User player, String script) {
        return player.send("PUT", ENTRY, "text/plain", script.getBytes(UTF_8));
    }

    private static Answer rated(User player, String script) {
        enter(player, script).expect(202);
        return player.get(ENTRY + "?wait=60").has("{status: 'scored'}");
    }

    private static JsonNode rowOf(String bot) {
        return ANYONE.get(BOARD)
                .at("/items")
                .valueStream()
                .filter(row -> row.path("bot").asText().equals(bot))
                .findFirst()
                .orElseThrow();
    }

    private String listedSeed() {
        return database.value("select seed from arena_draw where listed");
    }

    private void awaitQuiet() {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> database.value(
                                "select count(*) from job where kind in ('play_meetings', 'rate_tournament')")
                        .equals("0"));
    }
}
