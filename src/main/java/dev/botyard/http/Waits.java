package dev.botyard.http;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Routes that take {@code ?wait=S}, and hold their answer without holding a thread. */
public final class Waits {
    private static final int LONGEST_SECONDS = 60;

    private Waits() {}

    public static Duration asked(Query query) {
        return Duration.ofSeconds(query.number("wait", 0, LONGEST_SECONDS).orElse(0L));
    }

    /**
     * Answers with what {@code await} finds in time, or else with the present state. A client that hangs up ends the
     * wait.
     */
    public static <T> Uni<Response> answer(
            Duration longest,
            Function<Duration, CompletableFuture<Optional<T>>> await,
            Supplier<T> present,
            Function<T, Response> reply) {
        if (longest.isZero()) {
            return Uni.createFrom().item(reply.apply(present.get()));
        }
        CompletableFuture<Optional<T>> found = await.apply(longest);
        return Uni.createFrom()
                .completionStage(found)
                .onCancellation()
                .invoke(() -> found.cancel(false))
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(value -> reply.apply(value.orElseGet(present)));
    }
}
