package dev.botyard.platform.waiting;

import dev.botyard.platform.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Watchers of one kind, by topic. It has them looked after in batches: at once when a hint names their topic, and all
 * of them in a sweep now and then, since a hint can be lost.
 */
public final class ChangeFeed<W extends Watcher<?>> {
    private final Semaphore places;
    private final int batch;
    private final Consumer<List<W>> look;

    private final Map<Topic, Set<W>> watchers = new ConcurrentHashMap<>();
    private final Set<Topic> hinted = ConcurrentHashMap.newKeySet();
    private final Queue<Topic> unswept = new ConcurrentLinkedQueue<>();
    private final Semaphore alarm = new Semaphore(0);
    private volatile boolean closed;

    ChangeFeed(Semaphore places, int batch, Consumer<List<W>> look) {
        this.places = places;
        this.batch = batch;
        this.look = look;
    }

    /** Registers the watcher and then runs its first look, so that no change can fall between the two. */
    @SuppressWarnings("FutureReturnValueIgnored") // Forgetting a watcher cannot fail.
    public void add(Topic topic, W watcher, Runnable firstLook) {
        if (!places.tryAcquire()) {
            throw Refusal.busy("Too many clients are waiting. Ask again shortly, or without `wait`.");
        }
        watchers.compute(topic, (same, present) -> {
            Set<W> onTopic = present == null ? ConcurrentHashMap.newKeySet(1) : present;
            onTopic.add(watcher);
            return onTopic;
        });
        watcher.answer().whenComplete((value, failure) -> forget(topic, watcher));
        try {
            firstLook.run();
        } catch (RuntimeException failure) {
            watcher.answer().cancel(false);
            throw failure;
        }
        if (closed) {
            watcher.release();
        }
    }

    public List<W> watchersOf(Topic topic) {
        return List.copyOf(watchers.getOrDefault(topic, Set.of()));
    }

    void hint(Topic topic) {
        if (watchers.containsKey(topic) && hinted.add(topic)) {
            alarm.release();
        }
    }

    void beginSweep() {
        if (unswept.isEmpty() && unswept.addAll(watchers.keySet())) {
            alarm.release();
        }
    }

    /** Waits a while for work and does one batch, hinted topics first. Returns whether the feed is still open. */
    boolean step() {
        if (hinted.isEmpty() && unswept.isEmpty()) {
            awaitAlarm();
        }
        alarm.drainPermits();
        Set<Topic> topics = new HashSet<>();
        hinted.stream().limit(batch).forEach(topics::add);
        topics.forEach(hinted::remove);
        while (topics.size() < batch && !unswept.isEmpty()) {
            topics.add(unswept.remove());
        }
        List<W> due = new ArrayList<>();
        topics.forEach(topic -> due.addAll(watchersOf(topic)));
        if (!due.isEmpty()) {
            look.accept(due);
        }
        return !closed;
    }

    /** Releases everyone who waits, and everyone who begins to. */
    void close() {
        closed = true;
        alarm.release();
        watchers.values().forEach(onTopic -> onTopic.forEach(Watcher::release));
    }

    private boolean awaitAlarm() {
        try {
            return !closed && alarm.tryAcquire(1, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void forget(Topic topic, W watcher) {
        watchers.computeIfPresent(topic, (same, onTopic) -> {
            onTopic.remove(watcher);
            return onTopic.isEmpty() ? null : onTopic;
        });
        places.release();
    }
}
