package dev.botyard.platform.waiting;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** One waiting client. It has a place in a {@link ChangeFeed} until its answer completes or is cancelled. */
public class Watcher<T> {
    private final CompletableFuture<Optional<T>> answer = new CompletableFuture<>();

    /** Empty if the watcher was released: its time is up, or the instance is stopping. */
    public final CompletableFuture<Optional<T>> answer() {
        return answer;
    }

    public final CompletableFuture<Optional<T>> answerWithin(Duration longest) {
        return answer.completeOnTimeout(Optional.empty(), longest.toMillis(), TimeUnit.MILLISECONDS);
    }

    public final void tell(T value) {
        answer.complete(Optional.of(value));
    }

    public final void release() {
        answer.complete(Optional.empty());
    }
}
