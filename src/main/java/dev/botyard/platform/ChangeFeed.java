package dev.botyard.platform;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Lets callers wait, holding no thread, until the version of something passes one that they have seen. */
public final class ChangeFeed<K, V> {
    private record Waiter<V>(long afterVersion, CompletableFuture<Optional<V>> answer) {}

    private final int capacity;
    private final Map<K, Set<Waiter<V>>> waiters = new HashMap<>();
    private int count;
    private boolean closed;

    public ChangeFeed(int capacity) {
        this.capacity = capacity;
    }

    /**
     * Completes with the first newer value published, or empty when the time is up or the feed closes. Cancelling the
     * future gives up the wait.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Forgetting a waiter cannot fail.
    public synchronized CompletableFuture<Optional<V>> await(K key, long afterVersion, Duration longest) {
        if (closed) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        if (count >= capacity) {
            throw Refusal.busy("Too many clients are waiting. Ask again shortly, or without `wait`.");
        }
        Waiter<V> waiter = new Waiter<>(afterVersion, new CompletableFuture<>());
        waiters.computeIfAbsent(key, unwatched -> new HashSet<>()).add(waiter);
        count++;
        waiter.answer()
                .completeOnTimeout(Optional.empty(), longest.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((value, failure) -> forget(key, waiter));
        return waiter.answer();
    }

    public void publish(K key, long version, V value) {
        for (Waiter<V> waiter : waitersOn(key)) {
            if (version > waiter.afterVersion()) {
                waiter.answer().complete(Optional.of(value));
            }
        }
    }

    /** For each watched key, the version past which someone wants to hear. */
    public synchronized Map<K, Long> watched() {
        Map<K, Long> oldest = new HashMap<>();
        waiters.forEach((key, onKey) -> onKey.forEach(waiter -> oldest.merge(key, waiter.afterVersion(), Math::min)));
        return oldest;
    }

    /** Releases everyone who waits, and lets nobody else begin to. */
    public void close() {
        synchronized (this) {
            closed = true;
        }
        for (K key : watched().keySet()) {
            waitersOn(key).forEach(waiter -> waiter.answer().complete(Optional.empty()));
        }
    }

    private synchronized List<Waiter<V>> waitersOn(K key) {
        return List.copyOf(waiters.getOrDefault(key, Set.of()));
    }

    private synchronized void forget(K key, Waiter<V> waiter) {
        waiters.computeIfPresent(key, (watchedKey, onKey) -> {
            onKey.remove(waiter);
            return onKey.isEmpty() ? null : onKey;
        });
        count--;
    }
}
