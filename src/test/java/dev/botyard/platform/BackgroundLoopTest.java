package dev.botyard.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BackgroundLoopTest {
    private final AtomicInteger steps = new AtomicInteger();

    @Test
    void drainsWithoutPausingWhileThereIsMore() {
        BackgroundLoop loop = new BackgroundLoop("test", Duration.ofHours(1), () -> steps.incrementAndGet() < 5);

        loop.start(1);
        await().until(() -> steps.get() >= 5);
        loop.stop();

        assertThat(steps).hasValue(5);
    }

    @Test
    void goesOnAfterAFailure() {
        BackgroundLoop loop = new BackgroundLoop("test", Duration.ofMillis(1), () -> {
            steps.incrementAndGet();
            throw new IllegalStateException("Planted.");
        });

        loop.start(1);
        await().untilAsserted(() -> assertThat(steps).hasValueGreaterThan(2));
        loop.stop();
    }
}
