package dev.botyard.http;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.compute.RequestMemory;
import io.quarkus.arc.Arc;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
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
        return answer(longest, await, present, reply, Workers.ALL);
    }

    /** As above, and replies on {@code forNews} to what is found after a wait. */
    public static <T> Uni<Response> answer(
            Duration longest,
            Function<Duration, CompletableFuture<Optional<T>>> await,
            Supplier<T> present,
            Function<T, Response> reply,
            Executor forNews) {
        if (longest.isZero()) {
            return Uni.createFrom().item(reply.apply(present.get()));
        }
        CompletableFuture<Optional<T>> found = await.apply(longest);
        Uni<Optional<T>> outcome = Uni.createFrom().completionStage(found);
        if (!found.isDone()) {
            begin(found);
            Arc.container().instance(RequestMemory.class).get().release();
            outcome = outcome.onCancellation()
                    .invoke(() -> found.cancel(false))
                    .chain(value -> Uni.createFrom().item(value).emitOn(value.isPresent() ? forNews : Workers.ALL));
        }
        return outcome.map(value -> reply.apply(value.orElseGet(present)));
    }

    /** Swaps the present request's place in its queue for one of its caller's waits, or cancels the wait and refuses. */
    public static void begin(CompletableFuture<?> wait) {
        try {
            Arc.container().instance(Call.class).get().admitted().beginWait();
        } catch (Refusal tooMany) {
            wait.cancel(false);
            throw tooMany;
        }
    }
}
