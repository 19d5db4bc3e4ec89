package dev.botyard.service.play.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What the clock does with a game whose turn cannot run. */
@QuarkusTest
class FailingGameTest extends ApiTest {
    @Test
    void theClockBacksOffThenParksTheGameAndAPlayersRequestRevivesIt() {
        TestGame failing = duel("turnSeconds: 600");
        TestGame healthy = duel("turnSeconds: 600");
        setDrafts(failing, "{\"source\": \"no such block\"}");
        database.pass("601 seconds", failing);

        // The first wait is two seconds, after which the second failure follows by itself.
        int failures = 2;
        for (int seconds : new int[] {8, 32, 128}) {
            awaitFailures(failing, failures++);
            assertThat(Double.parseDouble(column(failing, "extract(epoch from wake_at - now())")))
                    .isBetween(seconds / 4.0, (double) seconds);
            database.pass(seconds + " seconds", failing);
        }
        awaitFailures(failing, 5);
        assertThat(column(failing, "wake_at")).isNull();
        assertThat(database.rows("move", failing)).isZero();

        database.pass("601 seconds", healthy);
        await().atMost(Duration.ofSeconds(30)).until(() -> database.rows("move", healthy) == 2);

        setDrafts(failing, "{\"source\": \"left\"}");
        failing.draft(host, 2, 0, "right").ok();
        assertThat(column(failing, "wake_failures = 0 and wake_at <= deadline")).isEqualTo("t");
        failing.turn(host, 1).has("{seats: [{origin: 'draft'}, {origin: 'draft'}]}");
    }

    private void setDrafts(TestGame game, String stored) {
        database.value(
                "update seat set draft = ? from game where game_id = id and public_id = ?::uuid returning id",
                stored,
                game.id());
    }

    private void awaitFailures(TestGame game, int count) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(column(game, "wake_failures")).isEqualTo("" + count));
    }

    private String column(TestGame game, String expression) {
        return database.value("select " + expression + " from game where public_id = ?::uuid", game.id());
    }
}
