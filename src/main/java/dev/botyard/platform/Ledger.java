package dev.botyard.platform;

import java.util.HashMap;
import java.util.Map;

/** Shares out some bytes of the heap, so that the request that would exhaust it is refused instead. */
public final class Ledger {
    private final long total;
    private final long share;
    private final Map<Object, Long> held = new HashMap<>();
    private long used;

    /** No caller holds more than {@code share} at once. */
    public Ledger(long total, long share) {
        this.total = total;
        this.share = share;
    }

    public Claim claimFor(Object caller) {
        return new Claim(caller);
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
            synchronized (Ledger.this) {
                long more = Math.min(wanted, share) - bytes;
                if (more <= 0) {
                    return;
                }
                if (used + more > total || held.getOrDefault(caller, 0L) + more > share) {
                    throw Refusal.busy("Too many large requests are under way. Send this one again shortly.");
                }
                change(more);
            }
        }

        public void release() {
            synchronized (Ledger.this) {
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
