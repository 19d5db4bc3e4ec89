package dev.botyard.http;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A request that is held, on no thread, for up to its {@code wait} seconds. */
public final class LongPoll {
    private static final int LONGEST_WAIT_SECONDS = 60;

    private LongPoll() {}

    /** Zero for a request that does not wait. */
    public static Duration longest(Query query) {
        return Duration.ofSeconds(query.number("wait", 0, LONGEST_WAIT_SECONDS).orElse(0L));
    }

    /** Replies on a worker thread once the wait is over, and gives the wait up if the client leaves. */
    public static <T> Uni<Response> answer(CompletableFuture<T> wait, Function<T, Response> reply) {
        return Uni.createFrom()
                .completionStage(wait)
                .onCancellation()
                .invoke(() -> wait.cancel(false))
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(reply);
    }
}
