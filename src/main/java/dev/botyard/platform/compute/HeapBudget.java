package dev.botyard.platform.compute;

import dev.botyard.platform.Refusal;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Shares out some bytes of the heap, so that the request that would exhaust it is refused instead. */
public final class HeapBudget {
    /** An answer that has not moved for this long gives its room to a request that needs it. */
    private static final Duration STALLED = Duration.ofSeconds(2);

    /** The client that a finished answer waits for. Neither method may block or take a lock. */
    public interface Reader {
        long stalledNanos();

        void cutOff();
    }

    private final long total;
    private final long share;
    private final Map<Object, Long> held = new HashMap<>();
    private final Map<Claim, Reader> unsent = new HashMap<>();
    private long used;

    /** No caller holds more than {@code share} at once. */
    public HeapBudget(long total, long share) {
        this.total = total;
        this.share = share;
    }

    public Claim claimFor(Object caller) {
        return new Claim(caller);
    }

    /** Whether there was one to drop. */
    private boolean dropLongestStalled(Predicate<Claim> among, Duration atLeast) {
        Map.Entry<Claim, Reader> worst = null;
        long longest = atLeast.toNanos();
        for (Map.Entry<Claim, Reader> answer : unsent.entrySet()) {
            long stalled = answer.getValue().stalledNanos();
            if (stalled >= longest && among.test(answer.getKey())) {
                worst = answer;
                longest = stalled;
            }
        }
        if (worst != null) {
            worst.getValue().cutOff();
            worst.getKey().release();
        }
        return worst != null;
    }

    private long unsentBytes(Predicate<Claim> among) {
        return unsent.keySet().stream()
                .filter(among)
                .mapToLong(claim -> claim.bytes)
                .sum();
    }

    /** One request's part. */
    public final class Claim {
        private final Object caller;
        private long bytes;

        private Claim(Object caller) {
            this.caller = caller;
        }

        /** Grows to this size or refuses at once. It stops at the share, so a request that comes alone always fits. */
        public void growTo(long wanted) {
            synchronized (HeapBudget.this) {
                long more = Math.min(wanted, share) - bytes;
                if (more <= 0) {
                    return;
                }
                while (used + more > total || overShare(more)) {
                    if (!dropLongestStalled(overShare(more) ? this::sameCaller : any -> true, STALLED)) {
                        throw Refusal.busy("Too many large requests and unread answers are under way."
                                + " Send this one again shortly.");
                    }
                }
                change(more);
            }
        }

        /**
         * Counts a finished answer until {@link #release}. Its work is done, so it is never refused. If unsent answers
         * alone pass the share or the total, those that have not moved for longest are dropped.
         */
        public void keepUntilSent(long answerBytes, Reader reader) {
            synchronized (HeapBudget.this) {
                change(answerBytes - bytes);
                boolean dropped = true;
                while (dropped && overShare(0) && unsentBytes(this::sameCaller) + bytes > share) {
                    dropped = dropLongestStalled(this::sameCaller, Duration.ZERO);
                }
                dropped = true;
                while (dropped && used > total && unsentBytes(any -> true) + bytes > total) {
                    dropped = dropLongestStalled(any -> true, Duration.ZERO);
                }
                unsent.put(this, reader);
            }
        }

        private boolean overShare(long more) {
            return held.getOrDefault(caller, 0L) + more > share;
        }

        private boolean sameCaller(Claim other) {
            return other.caller.equals(caller);
        }

        public void release() {
            synchronized (HeapBudget.this) {
                unsent.remove(this);
                if (bytes > 0) {
                    change(-bytes);
                }
            }
        }

        private void change(long difference) {
            bytes += difference;
            used += difference;
            held.merge(caller, difference, Long::sum);
            held.remove(caller, 0L);
        }
    }
}
