package dev.botyard.http.evaluations;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.SlowScript;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
public class EvaluationsTest extends ApiTest {
    private static final String PATH = "/v1/evaluations";
    private static final String WALKER = "{source: 'move = x_dir'}";

    /** Hours of work: every game uses nearly all the operations that it may. */
    public static final String ENDLESS = """
            {type: 'escape', games: 100000, program: {source: '%s'},
             escape: {rules: {robotsPerLevel: 0, turnLimit: 3000, width: 200, height: 200}}}""".formatted(SlowScript.of("for i = 0; i < 1000; i = i + 1 { move = 0 }"));

    @Test
    void gameIIsTheSimulationOfItsSeed() {
        List<Integer> scores = simulated(WALKER, 9);
        int best = scores.stream().max(Integer::compare).orElseThrow();

        Answer done = evaluate("program: %s, games: 9, seed: 's'", WALKER)
                .has("{status: 'done', type: 'escape', seed: 's', games: 9, gamesPlayed: 9, progress: 1.0}")
                .lacks("/baseline", "/difference")
                .is("/summary/best/0/seed", "'s/%d'", scores.indexOf(best))
                .is("/summary/worst/0/seed", "'s/%d'", scores.indexOf(Collections.min(scores)));

        assertThat(done.at("/summary/mean").doubleValue()).isEqualTo(mean(scores));
        assertThat(done.number("/summary/median"))
                .isEqualTo(scores.stream().sorted().toList().get(4));
        assertThat(done.number("/summary/max")).isEqualTo(best);
        assertThat(done.at("/summary/histogram").findValues("count").stream()
                        .mapToInt(count -> count.intValue())
                        .sum())
                .isEqualTo(9);
    }

    @Test
    void aBaselineIsComparedSeedBySeed() {
        List<Integer> walker = simulated(WALKER, 4);
        List<Integer> stayer = simulated("{move: 'stay'}", 4);

        Answer done = evaluate("program: %s, baseline: {move: 'stay'}, games: 4, seed: 's'", WALKER);

        assertThat(done.at("/baseline/mean").doubleValue()).isEqualTo(mean(stayer));
        assertThat(done.at("/difference/mean").doubleValue()).isCloseTo(mean(walker) - mean(stayer), within(1e-9));
        assertThat((long) done.number("/difference/better"))
                .isEqualTo(IntStream.range(0, 4)
                        .filter(game -> walker.get(game) > stayer.get(game))
                        .count());
        evaluate("program: %1$s, baseline: %1$s, games: 200", WALKER)
                .is("/difference", "{mean: 0.0, interval: {low: 0.0, high: 0.0}, better: 0, worse: 0, same: 200}");
    }

    @Test
    void aHouseBotScoresAsInItsStoredGames() {
        List<Integer> scores = IntStream.range(0, 3)
                .mapToObj(game -> host.create("{type: 'escape', seed: 's/%d', seats: [{bot: 'greedy'}]}", game)
                        .advance(host, "{count: 300}")
                        .number("/seats/0/score"))
                .toList();

        Answer done = evaluate("program: {bot: 'greedy'}, baseline: {bot: 'idle'}, games: 3, seed: 's'");

        assertThat(done.at("/summary/mean").doubleValue()).isEqualTo(mean(scores));
        assertThat(done.at("/baseline/mean").doubleValue()).isEqualTo(mean(simulated("{move: 'stay'}", 3)));
    }

    @Test
    void scriptErrorsAreCountedAndRulesApply() {
        evaluate("program: {source: 'move = 1 / 0'}, games: 70, seed: 'e'").has("""
                {summary: {mean: 0.0, endings: {script_error: 70},
                           errors: [{code: 'division_by_zero', line: 1, count: 70, seed: 'e/0'}]}}""");
        evaluate("program: {move: 'stay'}, games: 1, escape: {rules: {robotsPerLevel: 0, turnLimit: 7}}")
                .has("{escape: {rules: {turnLimit: 7}}, summary: {interval: {low: 7.0, high: 7.0}, errors: []}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /type               | type: 'chess', program: {move: 'stay'}, games: 1
            /opponent           | type: 'escape', program: {move: 'stay'}, opponent: {move: 'stay'}, games: 1
            /program/bot        | type: 'escape', program: {bot: 'nobody'}, games: 1
            /games              | type: 'escape', program: {move: 'stay'}
            /games              | type: 'escape', program: {move: 'stay'}, games: 0
            /games              | type: 'escape', program: {move: 'stay'}, games: 100001
            /program            | type: 'escape', games: 1
            /program/source     | type: 'escape', program: {source: 'move = ('}, games: 1
            /baseline/source    | type: 'escape', program: {move: 'stay'}, baseline: {source: 'if'}, games: 1
            /seed               | type: 'escape', program: {move: 'stay'}, games: 1, seed: ''
            /escape/rules/width | type: 'escape', program: {move: 'stay'}, games: 1, escape: {rules: {width: 1}}
            /escape/level       | type: 'escape', program: {move: 'stay'}, games: 1, escape: {level: 2}
            """)
    void anInvalidRequestIsRefusedAtOnce(String pointer, String members) {
        host.post(PATH, "{%s}", members).invalidAt(pointer);
        host.get(PATH).is("/items", "[]");
    }

    @Test
    void unusedMembersMayBeNullAndTheServerThenPicksASeed() {
        String members = """
                program: {source: 'move = x_dir', move: null, blocks: []}, games: 1, seed: null, baseline: null,
                escape: {rules: {width: null}}""";

        Answer done = evaluate(members).has("{status: 'done', escape: {rules: {width: 60}}}");

        done.is("/summary/best/0/seed", "'%s/0'", done.text("/seed"));
        assertThat(evaluate(members).text("/seed")).isNotEqualTo(done.text("/seed"));
    }

    @Test
    void theSeedLeavesRoomForTheLastGamesNumber() {
        String seed = "🤖".repeat(198);
        host.post(PATH, "{type: 'escape', program: %s, games: 11, seed: '%s'}", WALKER, seed)
                .invalidAt("/seed");

        String best =
                evaluate("program: %s, games: 10, seed: '%s'", WALKER, seed).text("/summary/best/0/seed");

        host.post("/v1/simulations", "{type: 'escape', seed: '%s', programs: [%s]}", best, WALKER)
                .ok();
    }

    @Test
    void onlyItsOwnerKnowsOfIt() {
        String path = PATH + "/" + evaluate("program: %s, games: 1", WALKER).text("/id");

        stranger.get(path).refused(404, "evaluation_not_found");
        stranger.get(path + "?wait=60").refused(404, "evaluation_not_found");
        stranger.post(path + "/cancel").refused(404, "evaluation_not_found");
        stranger.get(PATH).is("/items", "[]");
        ANYONE.get(path).refused(401, "key_required");
        host.get(PATH + "/nonsense").refused(404, "evaluation_not_found");
        host.post(path + "/cancel").refused(409, "evaluation_finished");
    }

    @Test
    void anEndlessOneHoldsUpNobodyAndCanBeCancelled() {
        String path = guest.post(PATH, ENDLESS).expect(202).header("Location");
        CompletableFuture<Answer> waiting = inBackground(() -> guest.get(path + "?wait=60"));
        await().atMost(Duration.ofSeconds(60)).until(() -> guest.get(path).number("/gamesPlayed") > 0);

        evaluate("program: %s, games: 1000", WALKER).has("{status: 'done'}");
        guest.get(path).has("{status: 'running'}").lacks("/summary", "/finishedAt");
        Answer cancelled =
                guest.post(path + "/cancel").has("{status: 'cancelled'}").lacks("/summary");

        assertThat(waiting.join().body()).isEqualTo(cancelled.body());
        assertThat(guest.post(path + "/cancel").ok().body()).isEqualTo(cancelled.body());
        assertThat(database.value("""
                select count(*) from job join evaluation on evaluation.id = subject
                where kind = 'evaluation' and public_id = ?::uuid""", cancelled.text("/id"))).isEqualTo("0");
    }

    @Test
    void aRetryWithItsKeyMakesNoSecondOneAndTheListIsNewestFirst() {
        String request = "{type: 'escape', program: {move: 'stay'}, games: 1}";
        User careful = host.with("Idempotency-Key", "once");
        Answer first = careful.post(PATH, request).expect(202).shows("{status: 'queued', gamesPlayed: 0}");
        assertThat(careful.post(PATH, request).expect(202).body()).isEqualTo(first.body());
        String second = host.post(PATH, request).text("/id");

        assertThat(host.items(PATH + "?limit=1"))
                .extracting(item -> item.get("id").asText())
                .containsExactly(second, first.text("/id"));
    }

    @Test
    void aFinishedOneForgetsItsScriptAndExpires() {
        Answer done = evaluate("program: %s, games: 1", WALKER);
        assertThat(done.time("/expiresAt")).isEqualTo(done.time("/finishedAt").plus(Duration.ofDays(7)));

        String kept = database.value("""
                update job set run_at = now() from evaluation
                where kind = 'remove_evaluation' and subject = evaluation.id and run_at = expires_at
                    and public_id = ?::uuid returning coalesce(program, tally)""", done.text("/id"));

        assertThat(kept).isNull();
        await().atMost(Duration.ofSeconds(60))
                .until(() -> host.get(PATH + "/" + done.text("/id")).status() == 404);
    }

    @Test
    void oneThatTheServerCannotPlayFails() {
        Answer started = host.post(PATH, ENDLESS).expect(202);
        String id = database.value(
                "update evaluation set program = '{' where public_id = ?::uuid returning id", started.text("/id"));

        await().atMost(Duration.ofSeconds(60)).until(() -> {
            database.value("""
                    with hurried as (update job set failures = 4, run_at = now()
                        where kind = 'evaluation' and subject = ?::bigint and failures between 1 and 3) select 1""", id);
            return host.get(started.header("Location")).text("/status").equals("failed");
        });

        host.get(started.header("Location")).lacks("/summary");
        database.value("with gone as (delete from job where kind = 'evaluation' and subject = ?::bigint) select 1", id);
    }

    private Answer evaluate(String members, Object... values) {
        Answer started =
                host.post(PATH, "{type: 'escape', " + members + "}", values).expect(202);
        return host.get(started.header("Location") + "?wait=60");
    }

    private List<Integer> simulated(String program, int games) {
        return IntStream.range(0, games)
                .mapToObj(game -> host.post(
                                "/v1/simulations",
                                "{type: 'escape', seed: 's/%d', count: 300, programs: [%s]}",
                                game,
                                program)
                        .number("/seats/0/score"))
                .toList();
    }

    private static double mean(List<Integer> scores) {
        return scores.stream().mapToInt(Integer::intValue).average().orElseThrow();
    }
}
