package dev.botyard.http.admission;

import dev.botyard.platform.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Lets a few requests run at once. The others wait with no thread, and their callers take turns. */
final class FairQueue {
    static final int MOST_WAITING = 2048;
    static final int MOST_WAITING_PER_CALLER = 256;

    private static final class Caller {
        private final Deque<CompletableFuture<Void>> waiting = new ArrayDeque<>(0);
        private int running;
    }

    private final int places;
    private final int placesPerCaller;
    private final int waitingPerCaller;
    private final Map<Object, Caller> callers = new HashMap<>();
    private final Set<Caller> line = new LinkedHashSet<>();
    private int running;
    private int waiting;

    FairQueue(int places, int placesPerCaller) {
        this(places, placesPerCaller, MOST_WAITING_PER_CALLER);
    }

    FairQueue(int places, int placesPerCaller, int waitingPerCaller) {
        this.places = places;
        this.placesPerCaller = placesPerCaller;
        this.waitingPerCaller = waitingPerCaller;
    }

    /** Completes when the request may run, after which it must {@link #leave}. Refuses at once when the line is full. */
    synchronized CompletableFuture<Void> enter(Object name) {
        Caller caller = callers.getOrDefault(name, new Caller());
        CompletableFuture<Void> turn = new CompletableFuture<>();
        if (running < places && caller.running < placesPerCaller) {
            running++;
            caller.running++;
            turn.complete(null);
        } else if (waiting < MOST_WAITING && caller.waiting.size() < waitingPerCaller) {
            waiting++;
            caller.waiting.add(turn);
            line.add(caller);
        } else {
            throw Refusal.busy("Too many requests are waiting for their turn. Send this one again shortly.");
        }
        callers.put(name, caller);
        return turn;
    }

    void leave(Object name) {
        CompletableFuture<Void> next = handOver(name);
        if (next != null) {
            next.complete(null);
        }
    }

    private synchronized @Nullable CompletableFuture<Void> handOver(Object name) {
        running--;
        callers.computeIfPresent(name, (same, caller) -> --caller.running + caller.waiting.size() == 0 ? null : caller);
        for (Iterator<Caller> inLine = line.iterator(); inLine.hasNext(); ) {
            Caller caller = inLine.next();
            if (caller.running < placesPerCaller) {
                inLine.remove();
                if (caller.waiting.size() > 1) {
                    line.add(caller);
                }
                waiting--;
                running++;
                caller.running++;
                return caller.waiting.remove();
            }
        }
        return null;
    }
}
