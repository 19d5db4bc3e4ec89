package dev.botyard.http.admission;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Rate;
import dev.botyard.platform.Refusal;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Stream;

/** A token bucket for each caller and allowance. Past {@link #MOST_BUCKETS}, those used least are forgotten. */
final class RateLimiter {
    static final int MOST_BUCKETS = 30_000;

    private record Account(RateKind kind, Object caller) {}

    private final Function<RateKind, Rate> rates;
    private final TimeMeter clock;
    private final Cache<Account, Bucket> buckets;

    RateLimiter(LimitSettings settings) {
        this(kind -> kind.in(settings), TimeMeter.SYSTEM_NANOTIME);
    }

    RateLimiter(Function<RateKind, Rate> rates, TimeMeter clock) {
        this.rates = rates;
        this.clock = clock;
        Duration untilAllAreFull = Stream.of(RateKind.values())
                .map(rates.andThen(Rate::period))
                .max(Comparator.naturalOrder())
                .orElseThrow();
        buckets = Caffeine.newBuilder()
                .maximumSize(MOST_BUCKETS)
                .expireAfterAccess(untilAllAreFull)
                .executor(Runnable::run)
                .build();
    }

    /** Counts one request, or refuses it. A refused request is not counted. */
    void take(RateKind kind, Object caller) {
        take(kind, caller, 1);
    }

    /** Counts all of these or none. */
    void take(RateKind kind, Object caller, int count) {
        Rate rate = rates.apply(kind);
        if (count > rate.requests()) {
            throw new Refusal(
                    Refusal.Kind.INVALID,
                    "too_many_at_once",
                    "This is " + count + " " + kind.counted + ", and the limit is " + rate.requests() + " in "
                            + rate.period().toSeconds() + " seconds. Send it in parts.");
        }
        ConsumptionProbe probe = buckets.get(new Account(kind, caller), unseen -> fullBucket(rate))
                .tryConsumeAndReturnRemaining(count);
        if (!probe.isConsumed()) {
            throw Refusal.overLimit(
                    "rate_limited",
                    "The limit on " + kind.counted + " is " + rate.requests() + " in "
                            + rate.period().toSeconds() + " seconds. Send this one again after Retry-After.",
                    Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }

    /** Undoes the counting of one request. */
    void giveBack(RateKind kind, Object caller) {
        Bucket bucket = buckets.getIfPresent(new Account(kind, caller));
        if (bucket != null) {
            bucket.addTokens(1);
        }
    }

    long bucketCount() {
        return buckets.estimatedSize();
    }

    private Bucket fullBucket(Rate rate) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(rate.requests()).refillGreedy(rate.requests(), rate.period()))
                .withCustomTimePrecision(clock)
                .build();
    }
}
