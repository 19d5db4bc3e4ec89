package dev.botyard.http.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Rate;
import dev.botyard.platform.Refusal;
import io.github.bucket4j.TimeMeter;
import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.runtime.configuration.MemorySizeConverter;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RateLimiterTest {
    private static final class Clock implements TimeMeter {
        private Duration now = Duration.ZERO;

        void pass(Duration time) {
            now = now.plus(time);
        }

        @Override
        public long currentTimeNanos() {
            return now.toNanos();
        }

        @Override
        public boolean isWallClockBased() {
            return false;
        }
    }

    private final Clock clock = new Clock();
    private final RateLimiter limiter = new RateLimiter(kind -> Rate.of("2/1m"), clock);

    @Test
    void waitingForRetryAfterIsEnoughHoweverOftenOneAsked() {
        times(2, () -> limiter.take(RateKind.READS, 1));
        clock.pass(Duration.ofMillis(10_500));
        times(50, () -> assertThat(refusal().retryAfterSeconds()).isEqualTo(20));

        clock.pass(Duration.ofSeconds(20));

        limiter.take(RateKind.READS, 1);
        assertThat(refusal().code()).isEqualTo("rate_limited");
    }

    @Test
    void aFloodOfCallersTakesBoundedMemory() {
        IntStream.range(0, 2 * RateLimiter.MOST_BUCKETS).forEach(caller -> limiter.take(RateKind.KEYLESS, caller));
        assertThat(limiter.bucketCount()).isLessThanOrEqualTo(RateLimiter.MOST_BUCKETS);
    }

    @Test
    void aClassOfFortyBehindOneAddressNeverMeetsTheDefaults() {
        LimitSettings defaults = new SmallRyeConfigBuilder()
                .withConverter(Duration.class, 100, new DurationConverter())
                .withConverter(MemorySize.class, 100, new MemorySizeConverter())
                .withMapping(LimitSettings.class)
                .build()
                .getConfigMapping(LimitSettings.class);
        RateLimiter lesson = new RateLimiter(kind -> kind.in(defaults), clock);
        assertThatCode(() -> {
                    times(40 * 5, () -> lesson.take(RateKind.REGISTRATIONS, "school"));
                    times(600, () -> {
                        IntStream.range(0, 40).forEach(pupil -> busiestSecond(lesson, pupil));
                        clock.pass(Duration.ofSeconds(1));
                    });
                })
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(strings = {"600", "600/60", "0/1m", "5/0s", "-1/1m", "many/1m"})
    void aRateNeedsACountAndAPeriodWithItsUnit(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Rate.of(text));
    }

    /** A draft and a check for each key press, two bots that poll, and a page that watches with no key. */
    private static void busiestSecond(RateLimiter lesson, int pupil) {
        times(20, () -> lesson.take(RateKind.DRAFTS, pupil));
        times(20, () -> lesson.take(RateKind.READS, pupil));
        times(20, () -> lesson.take(RateKind.MOVES, pupil));
        times(5, () -> lesson.take(RateKind.CHANGES, pupil));
        times(5, () -> lesson.take(RateKind.KEYLESS, "school"));
    }

    private Refusal refusal() {
        return catchThrowableOfType(Refusal.class, () -> limiter.take(RateKind.READS, 1));
    }

    private static void times(int count, Runnable step) {
        IntStream.range(0, count).forEach(number -> step.run());
    }
}
