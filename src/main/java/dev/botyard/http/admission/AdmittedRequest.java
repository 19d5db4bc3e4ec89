package dev.botyard.http.admission;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.service.players.Credential;
import dev.botyard.service.players.Player;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request's way through the limits: counted as it arrives, given a place to run, and let go when it is done. */
public final class AdmittedRequest {
    private final Limits limits;
    private final HttpServerRequest request;
    private final @Nullable RouteCost cost;
    private final @Nullable String keyDigest;
    private final @Nullable Long knownPlayer;
    private final Object caller;
    private volatile @Nullable Long acceptedPlayer;

    /** Gives back what the request holds: a place in a queue, or one of its caller's waits. */
    private final AtomicReference<@Nullable Runnable> giveBack = new AtomicReference<>();

    public AdmittedRequest(Limits limits, RoutingContext context) {
        this.limits = limits;
        this.request = context.request();

        String key = request.getHeader(HttpHeaders.AUTHORIZATION);
        RouteCost route = RouteCost.of(request.method(), context.normalizedPath());
        // A false claim gains nothing: a key counts against its rate only once it is known to be good.
        boolean app =
                key != null && Credential.of(key.substring(key.strip().lastIndexOf(' ') + 1)) == Credential.APP_KEY;
        this.cost = route != null && app ? route.ofApp() : route;
        this.keyDigest = key == null ? null : HexFormat.of().formatHex(Secrets.sha256(key));
        this.knownPlayer = keyDigest == null ? null : limits.knownKeys.getIfPresent(keyDigest);
        this.caller = knownPlayer != null ? knownPlayer : limits.addressOf(request);
    }

    /** Whose share of memory the request uses. All who have shown no good key yet have one share between them. */
    public Object payer() {
        Long player = acceptedPlayer != null ? acceptedPlayer : knownPlayer;
        return player != null ? player : "strangers";
    }

    /** Counts the request, unless it has a key that must be checked first. */
    public void arrive() {
        if (cost != null && (keyDigest == null || knownPlayer != null)) {
            limits.take(keyDigest == null ? RateKind.KEYLESS : cost.kind(), caller);
        }
    }

    public void keyAccepted(Player player) {
        acceptedPlayer = player.rowId();
        if (cost != null && keyDigest != null && knownPlayer == null) {
            limits.knownKeys.put(keyDigest, player.rowId());
            limits.take(cost.kind(), player.rowId());
        }
    }

    /** Counted only once the key has failed, so that a good key from the same address is never shut out. */
    public void keyRefused() {
        if (keyDigest != null) {
            limits.knownKeys.invalidate(keyDigest);
        }
        limits.take(RateKind.WRONG_KEYS, limits.addressOf(request));
    }

    public void registers(int accounts) {
        limits.take(RateKind.REGISTRATIONS, limits.addressOf(request), accounts);
    }

    public void addsPupils(long teacherId, int pupils) {
        limits.take(RateKind.NEW_PUPILS, teacherId, pupils);
    }

    /** Counted apart from guesses, so that no number of typing errors keeps a right code out. */
    public void codeMistyped() {
        limits.take(RateKind.WRONG_CODES, "mistyped at " + limits.addressOf(request));
    }

    /** Counts the try before it is made, so that a guess past the rate learns nothing, and uncounts it unless it misses. */
    public <T> Optional<T> tryCode(Supplier<Optional<T>> attempt) {
        String address = limits.addressOf(request);
        limits.take(RateKind.WRONG_CODES, address);
        boolean missed = false;
        try {
            Optional<T> found = attempt.get();
            missed = found.isEmpty();
            return found;
        } finally {
            if (!missed) {
                limits.giveBack(RateKind.WRONG_CODES, address);
            }
        }
    }

    public void checksReplayWithoutKey() {
        limits.take(RateKind.REPLAY_CHECKS, limits.addressOf(request));
    }

    /** Completes, on the request's own event loop, when it may run. */
    public Future<Void> awaitPlace() {
        FairQueue wanted = cost == null ? null : limits.queueFor(cost, keyDigest != null);
        return wanted == null
                ? Future.succeededFuture()
                : Future.fromCompletionStage(
                        wanted.enter(caller).thenRun(() -> giveBack.set(() -> wanted.leave(caller))),
                        Vertx.currentContext());
    }

    /** For a request that will now do nothing for a while, and so needs no place. Refuses one wait too many. */
    public void beginWait() {
        leave();
        Object waiter = Objects.<Object>requireNonNullElse(acceptedPlayer, caller);
        limits.waits.add(waiter);
        giveBack.set(() -> limits.waits.remove(waiter));
    }

    /** For a request that has {@linkplain #beginWait begun to wait}: does more work on a worker, in its queue's turn. */
    public <T> CompletableFuture<T> resume(Supplier<T> work) {
        FairQueue queue = Objects.requireNonNull(limits.queueFor(Objects.requireNonNull(cost), keyDigest != null));
        Object worker = Objects.<Object>requireNonNullElse(acceptedPlayer, caller);
        try {
            return queue.enter(worker)
                    .thenApplyAsync(place -> work.get(), Infrastructure.getDefaultWorkerPool())
                    .whenComplete((result, failure) -> queue.leave(worker));
        } catch (Refusal full) {
            return CompletableFuture.failedFuture(full);
        }
    }

    public void leave() {
        Runnable held = giveBack.getAndSet(null);
        if (held != null) {
            held.run();
        }
    }
}
