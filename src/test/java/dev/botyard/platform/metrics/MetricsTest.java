package dev.botyard.platform.metrics;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Other tests' games go on meanwhile, so only what no clock can cause is counted exactly. */
@QuarkusTest
class MetricsTest extends ApiTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Test
    void eachTurnCountsOnceThoughItsChangeIsTriedTwice() {
        TestGame game = escape();
        game.draft(host, 1, 0, "move = east").ok();
        double turns = value("botyard_turns_total{type=\"escape\"}");

        game.advance(host, "{count: 5}").has("{turn: 6}");

        assertThat(value("botyard_turns_total{type=\"escape\"}")).isEqualTo(turns + 5);
    }

    @Test
    void aScriptsOperationsAreCounted() {
        double before = value("botyard_script_operations_total");

        escape().submit(host, 1, 0, "i = 0 for ; i < 5000; { i = i + 1 } move = east")
                .has("{turn: 2}");

        assertThat(value("botyard_script_operations_total")).isGreaterThan(before + 5000);
    }

    @Test
    void aScriptThatIsCompiledIsCounted() {
        double before = value("botyard_scripts_compiled_total");

        host.post("/v1/evaluations", """
                {"type": "escape", "games": 400, "escape": {"rules": {"turnLimit": 1}},
                 "program": {"source": "for counted = 0; counted < 100000; counted = counted + 1 { }"}}""").expect(202);

        await().atMost(PATIENCE).until(() -> value("botyard_scripts_compiled_total") > before);
    }

    @Test
    void aLateDeadlineShowsItsLag() {
        TestGame game = duel("turnSeconds: 60");
        double before = value("botyard_deadline_lag_seconds_sum");

        database.pass("1 hour", game);

        await().atMost(PATIENCE).until(() -> value("botyard_deadline_lag_seconds_sum") > before + 3000);
    }

    @Test
    void aWaiterIsCountedWhileItWaits() {
        TestGame game = duel();
        await().atMost(PATIENCE).until(() -> value("botyard_waiters") == 0);

        var waiter = inBackground(() -> ANYONE.get(game.path() + "?wait=30&afterVersion=" + game.version()));
        await().atMost(PATIENCE).until(() -> value("botyard_waiters") == 1);
        game.resign(host).ok();

        waiter.join().ok();
        await().atMost(PATIENCE).until(() -> value("botyard_waiters") == 0);
    }

    @Test
    void refusalsAreCountedByCodeAndNoLabelIsTheClients() {
        double refusals = value("botyard_refusals_total{code=\"route_not_found\"}");
        double requests = value("botyard_requests_seconds_count{method=\"other\",status=\"404\"}");

        Wire.send(ANYONE, "HUSH", "/v1/hush", "").expect(404);

        assertThat(value("botyard_refusals_total{code=\"route_not_found\"}")).isEqualTo(refusals + 1);
        assertThat(value("botyard_requests_seconds_count{method=\"other\",status=\"404\"}"))
                .isEqualTo(requests + 1);
        assertThat(scrape()).doesNotContainIgnoringCase("hush");
    }

    @Test
    void aParkedGameIsCounted() {
        TestGame game = duel();

        database.value("update game set wake_at = null where public_id = ?::uuid returning id", game.id());

        String parked = database.value("select count(*) from game where wake_at is null and status <> 'FINISHED'");
        await().atMost(PATIENCE).until(() -> value("botyard_games_parked") == Integer.parseInt(parked));
        assertThat(value("botyard_games_open")).isPositive();
        game.resign(host).ok();
    }

    @Test
    void thePoolShowsItsConnections() {
        assertThat(value("botyard_database_pool_active") + value("botyard_database_pool_idle"))
                .isBetween(1.0, value("botyard_database_pool_limit"));
    }

    @Test
    void everyMetricInTheManualAndItsAlertsExists() throws IOException {
        ANYONE.get("/v1/nothing").expect(404);
        List<String> published =
                scrape().lines().map(line -> line.split("[{ ]", 2)[0]).toList();

        List<String> named = Pattern.compile("\\b(botyard|jvm|process)_\\w+")
                .matcher(Files.readString(Path.of("docs", "monitoring.md")))
                .results()
                .map(MatchResult::group)
                .toList();

        assertThat(named).isNotEmpty().isSubsetOf(published);
    }

    private static String scrape() {
        return RestAssured.get("/q/metrics").then().statusCode(200).extract().asString();
    }

    /** A series that has not begun is 0. */
    private static double value(String series) {
        return scrape().lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .sum();
    }
}
