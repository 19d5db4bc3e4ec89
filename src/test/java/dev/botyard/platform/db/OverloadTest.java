package dev.botyard.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OverloadTest extends ApiTest {
    private static final int MORE_THAN_THE_POOL = 20;

    @Inject
    Transactions transactions;

    @Test
    void requestsThatHoldAllTheirConnectionsGetA503AndTheClockRunsOn() throws InterruptedException {
        TestGame game = duel("turnSeconds: 600");
        Semaphore release = new Semaphore(0);
        ExecutorService hogs = Executors.newCachedThreadPool();
        try {
            for (int hog = 0; hog < MORE_THAN_THE_POOL; hog++) {
                hogs.submit(() -> transactions.run(() -> {
                    database.value("select 1");
                    release.acquireUninterruptibly();
                }));
            }
            await().atMost(Duration.ofSeconds(20))
                    .untilAsserted(() -> host.get(game.path()).refused(503, "busy"));

            database.pass("601 seconds", game);

            await().untilAsserted(() -> assertThat(database.rows("move", game)).isEqualTo(2));
        } finally {
            release.release(MORE_THAN_THE_POOL);
            hogs.shutdown();
            assertThat(hogs.awaitTermination(20, TimeUnit.SECONDS)).isTrue();
        }
    }

    @Test
    void jsonOverALimitIsToldTheLimits() {
        Answer answer = host.send("POST", "/v1/games", "[".repeat(100)).refused(400, "malformed_json");

        assertThat(answer.text("/detail")).contains("over a limit of 32 levels");
    }
}
