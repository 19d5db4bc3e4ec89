package dev.botyard.platform.waiting;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Refusal;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** All of this instance's waiting clients, under one cap. Whoever changes what they wait for tells {@link ChangeNotifier}. */
@Singleton
public class Waiting {
    private static final Duration TICK = Duration.ofMillis(200);

    /** While hints arrive, the sweep only has to catch what a dying instance or an older release did not announce. */
    private static final int TICKS_PER_SWEEP = 5;

    /** Each of these looks is a query of its own, and a hint has to wait for the batch before it. */
    private static final int SINGLE_LOOKS_PER_BATCH = 10;

    private static final class Looker<T> extends Watcher<T> {
        private final Supplier<Optional<T>> look;

        Looker(Supplier<Optional<T>> look) {
            this.look = look;
        }

        void look() {
            look.get().ifPresent(this::tell);
        }

        void lookAgain() {
            try {
                look();
            } catch (RuntimeException failure) {
                if (failure instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNAVAILABLE) {
                    // The wait outlasts an outage: a later sweep looks again.
                    throw refusal;
                }
                answer().completeExceptionally(failure);
            }
        }
    }

    private final ChangeNotifier notifier;
    private final int capacity;
    private final Semaphore places;
    private final List<ChangeFeed<?>> feeds = new CopyOnWriteArrayList<>();
    private final List<BackgroundLoop> loops = new CopyOnWriteArrayList<>();
    private final ChangeFeed<Looker<?>> lookers;
    private volatile boolean closed;
    private int ticksToSweep;

    Waiting(ChangeNotifier notifier, WaitingSettings settings) {
        this.notifier = notifier;
        this.capacity = settings.maxWaiters();
        this.places = new Semaphore(capacity);
        this.lookers = feed("other-waiters", SINGLE_LOOKS_PER_BATCH, due -> due.forEach(Looker::lookAgain));
    }

    /**
     * Completes with the first value that {@code look} finds, or empty when the time is up or the instance is
     * stopping. Cancelling the future gives up the wait.
     *
     * @param look a short read in a transaction of its own. It runs now, and then on a background thread after each
     *     hint of the topic and about once a second.
     */
    public <T> CompletableFuture<Optional<T>> until(Topic topic, Duration longest, Supplier<Optional<T>> look) {
        Looker<T> looker = new Looker<>(look);
        lookers.add(topic, looker, looker::look);
        return looker.answerWithin(longest);
    }

    /** For watchers so many that one query must serve up to {@code batch} topics. The look has a thread of its own. */
    public final <W extends Watcher<?>> ChangeFeed<W> feed(String name, int batch, Consumer<List<W>> look) {
        ChangeFeed<W> feed = new ChangeFeed<>(places, batch, look);
        feeds.add(feed);
        if (closed) {
            feed.close();
        }
        notifier.onHint(feed::hint);
        repeat(new BackgroundLoop(name, TICK, feed::step));
        return feed;
    }

    public int capacity() {
        return capacity;
    }

    public int count() {
        return capacity - places.availablePermits();
    }

    private void repeat(BackgroundLoop loop) {
        loops.add(loop);
        loop.start(1);
    }

    private boolean tick() {
        if (--ticksToSweep <= 0) {
            ticksToSweep = notifier.areHeard() ? TICKS_PER_SWEEP : 1;
            feeds.forEach(ChangeFeed::beginSweep);
        }
        return false;
    }

    private void close() {
        closed = true;
        feeds.forEach(ChangeFeed::close);
    }

    void start(@Observes StartupEvent event) {
        repeat(new BackgroundLoop("waiter-sweep", TICK, this::tick));
    }

    /** Quarkus waits for open requests before it stops, so the waits must end first. */
    void releaseWaiters(@Observes ShutdownDelayInitiatedEvent event) {
        close();
    }

    void stop(@Observes ShutdownEvent event) {
        close();
        loops.forEach(BackgroundLoop::stop);
    }
}
