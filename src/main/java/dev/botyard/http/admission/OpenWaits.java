package dev.botyard.http.admission;

import dev.botyard.platform.Refusal;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts each caller's long polls and streams, so that no one caller can take all of an instance's. */
final class OpenWaits {
    private static final Duration ASK_AGAIN = Duration.ofSeconds(5);

    private final int mostPerCaller;
    private final Map<Object, Integer> counts = new ConcurrentHashMap<>();

    OpenWaits(int mostPerCaller) {
        this.mostPerCaller = mostPerCaller;
    }

    void add(Object caller) {
        if (counts.merge(caller, 1, Integer::sum) > mostPerCaller) {
            remove(caller);
            throw Refusal.overLimit(
                    "too_many_waits",
                    "You have " + mostPerCaller + " long polls and streams open, which is the limit. Close one first.",
                    ASK_AGAIN);
        }
    }

    void remove(Object caller) {
        counts.computeIfPresent(caller, (same, count) -> count == 1 ? null : count - 1);
    }
}
