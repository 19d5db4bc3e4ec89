package dev.botyard.platform.db;

import java.util.function.Function;

/** A change that a use case has prepared. Nothing happens until it is committed. */
public interface PendingChange<T> {
    /** Makes the change, gives its result to a last step in the same transaction, and commits both. */
    <R> R commitWith(Function<T, R> lastStep);

    default T commit() {
        return commitWith(Function.identity());
    }
}
