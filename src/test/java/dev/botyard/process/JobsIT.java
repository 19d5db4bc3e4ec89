package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.AwayFromMidnight;
import dev.botyard.testing.SlowScript;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two real instances on one database. It is one story, since each start takes seconds. */
@EnabledOnOs(LINUX)
@ExtendWith(AwayFromMidnight.class)
class JobsIT {
    private static final String EVALUATIONS = "/v1/evaluations";
    private static final String ENTRY = "/v1/leaderboards/escape/entry";
    private static final String ARENA = "/v1/leaderboards/arena";
    private static final String THINKER = SlowScript.of("for i = 0; i < 200; i = i + 1 { move = x_dir }");
    private static final String ENDLESS = evaluation(SlowScript.LOOP, 100_000, "e");
    private static final String LEASED =
            "select count(*) from job where kind in ('evaluation', 'play_meetings') and run_at > now()";

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private DebianPostgres server;

    @Test
    void workIsSharedSurvivesAKillAndIsHandedBackOnSigterm() throws Exception {
        server = DebianPostgres.start(sandbox);
        Launch launch = sandbox.service()
                .with(server.environment())
                .with("BOTYARD_EVALUATIONS_MAX_UNFINISHED", "2")
                .with("BOTYARD_ARENA_GAMES", "10")
                .with("BOTYARD_LEADERBOARD_ENTRIES_PER_DAY", "2");
        ServiceProcess doomed = launch.with("BOTYARD_COMPUTE_THREADS", "1").start();
        ServiceProcess survivor = launch.with("BOTYARD_COMPUTE_THREADS", "2").startReady();
        doomed.awaitReady();
        Client player = Client.register(survivor);

        entriesAreLimitedEachDay(player);
        aKillChangesNoResult(player, doomed);
        unfinishedEvaluationsAreLimited(player);

        await(() -> !query(LEASED).equals("0"));
        survivor.terminate();
        assertThat(query(LEASED)).isEqualTo("0");
        assertThat(query("select count(*) || ' ' || sum(failures) from job where kind = 'evaluation'"))
                .isEqualTo("32 0");
        assertThat(survivor.output()).doesNotContain("ERROR");
    }

    private void entriesAreLimitedEachDay(Client player) throws Exception {
        assertThat(player.put(ENTRY, script("move = 0")).get("entriesLeftToday").asInt())
                .isOne();
        assertThat(player.exchange("PUT", ENTRY, script("move = (")).statusCode())
                .isEqualTo(422);
        player.put(ENTRY, script("move = 0"));
        query("update escape_entry set entries_that_day = 2 returning 1");
        refusedForNow(player.exchange("PUT", ENTRY, script(THINKER)), "too_many_entries");
        assertThat(player.put(ENTRY, script("move = 0")).get("entriesLeftToday").asInt())
                .isZero();

        query("update escape_entry set entered_at = now() - interval '1 day' returning 1");
        assertThat(player.put(ENTRY, script(THINKER)).get("entriesLeftToday").asInt())
                .isOne();
        assertThat(player.get(ENTRY + "?wait=60").get("status").asText()).isEqualTo("scored");
    }

    private void aKillChangesNoResult(Client player, ServiceProcess doomed) throws Exception {
        String oldSeed = query("select seed from escape_draw");
        String request = evaluation(THINKER, 12_000, "kill");
        // This comes first, since opening the arena can take as long as the whole evaluation.
        player.at(doomed)
                .put(
                        ARENA + "/entry",
                        "{\"script\": \"%s\"}"
                                .formatted(SlowScript.of("for i = 0; i < 20000; i = i + 1 { program = [] }")));
        JsonNode started = player.at(doomed).post(EVALUATIONS, request);
        query("update job set run_at = now() where kind = 'redraw_escape_seeds' returning 1");
        // The survivor has three workers, so the other instance holds the rest.
        await(() -> Integer.parseInt(query(LEASED)) > 3
                && query("select count(*) from escape_draw").equals("2"));
        doomed.kill();

        JsonNode undisturbed = summary(player, player.post(EVALUATIONS, request));
        assertThat((Object) summary(player, started)).isEqualTo(undisturbed);
        assertThat(player.get(ARENA + "/entry?wait=60").get("status").asText()).isEqualTo("scored");
        assertThat(player.get(ARENA).findValuesAsText("games")).containsExactly("30", "30", "30", "30");
        await(() -> !query("select seed from escape_draw where listed").equals(oldSeed));
        String onNewSeeds = evaluation(THINKER, 1_000, query("select seed from escape_draw"));
        assertThat((Object) player.get("/v1/leaderboards/escape/me").get("score"))
                .isEqualTo(summary(player, player.post(EVALUATIONS, onNewSeeds)).get("mean"));
    }

    private static void unfinishedEvaluationsAreLimited(Client player) throws Exception {
        String first = player.post(EVALUATIONS, ENDLESS).get("id").asText();
        player.post(EVALUATIONS, ENDLESS);
        refusedForNow(player.exchange("POST", EVALUATIONS, ENDLESS), "too_many_evaluations");

        player.post(EVALUATIONS + "/" + first + "/cancel", "{}");
        player.post(EVALUATIONS, ENDLESS);
    }

    private static void refusedForNow(HttpResponse<String> answer, String code) {
        assertThat(answer.statusCode()).isEqualTo(429);
        assertThat(answer.body()).contains(code);
        assertThat(answer.headers().firstValueAsLong("Retry-After").orElseThrow())
                .isBetween(1L, 86_400L);
    }

    private static JsonNode summary(Client player, JsonNode started) throws Exception {
        String path = EVALUATIONS + "/" + started.get("id").asText();
        await(() -> player.get(path + "?wait=30").get("status").asText().equals("done"));
        return player.get(path).get("summary");
    }

    private static String script(String source) {
        return "{\"source\": \"%s\"}".formatted(source);
    }

    private static String evaluation(String source, int games, String seed) {
        return "{\"type\": \"escape\", \"program\": %s, \"games\": %d, \"seed\": \"%s\"}"
                .formatted(script(source), games, seed);
    }

    private String query(String sql) throws SQLException {
        try (var connection = server.connect();
                var rows = connection.createStatement().executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }

    private static void await(Callable<Boolean> condition) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(20))
                .until(condition);
    }
}
