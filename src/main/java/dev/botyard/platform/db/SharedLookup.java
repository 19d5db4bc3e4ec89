package dev.botyard.platform.db;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the requests that wait for a connection at the same time look their keys up in one query. Nothing is cached:
 * each answer comes from a query that began after it was asked for.
 */
public final class SharedLookup<K, V> {
    private final class Batch {
        private final Set<K> keys = new HashSet<>();
        private final CompletableFuture<Map<K, V>> found = new CompletableFuture<>();
    }

    private final Function<Supplier<Map<K, V>>, Map<K, V>> inTurn;
    private final Function<Set<K>, Map<K, V>> query;
    private @Nullable Batch open;

    /** @param inTurn runs the query once there is a connection for it, as {@link Transactions#read} does */
    public SharedLookup(Function<Supplier<Map<K, V>>, Map<K, V>> inTurn, Function<Set<K>, Map<K, V>> query) {
        this.inTurn = inTurn;
        this.query = query;
    }

    public Optional<V> find(K key) {
        Batch batch;
        boolean first;
        synchronized (this) {
            first = open == null;
            batch = open == null ? new Batch() : open;
            open = batch;
            batch.keys.add(key);
        }
        if (first) {
            run(batch);
        }
        try {
            return Optional.ofNullable(batch.found.join().get(key));
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private void run(Batch batch) {
        try {
            batch.found.complete(inTurn.apply(() -> query.apply(close(batch))));
        } catch (RuntimeException | Error failure) {
            close(batch);
            batch.found.completeExceptionally(failure);
        }
    }

    private synchronized Set<K> close(Batch batch) {
        if (batch.equals(open)) {
            open = null;
        }
        return batch.keys;
    }
}
