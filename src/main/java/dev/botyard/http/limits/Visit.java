package dev.botyard.http.limits;

import dev.botyard.platform.Secrets;
import dev.botyard.service.players.Player;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One request's way through the limits: counted as it arrives, given a place to run, and let go when it is done. */
public final class Visit {
    private final Limits limits;
    private final HttpServerRequest request;
    private final @Nullable Demand demand;
    private final @Nullable String keyDigest;
    private final @Nullable Long knownPlayer;
    private final Object caller;
    private volatile @Nullable Lane lane;

    public Visit(Limits limits, RoutingContext context) {
        this.limits = limits;
        this.request = context.request();
        this.demand = Demand.of(
                request.method(),
                context.normalizedPath(),
                request.query() != null && context.queryParams().contains("wait"));
        String key = request.getHeader(HttpHeaders.AUTHORIZATION);
        this.keyDigest = key == null ? null : HexFormat.of().formatHex(Secrets.sha256(key));
        this.knownPlayer = keyDigest == null ? null : limits.knownKeys.getIfPresent(keyDigest);
        this.caller = knownPlayer != null ? knownPlayer : limits.addressOf(request);
    }

    /** Whose share of memory the request uses. All who have shown no good key yet have one share between them. */
    public Object payer() {
        return knownPlayer != null ? knownPlayer : "strangers";
    }

    /** Whether the request may stay open for long while it does nothing. */
    public boolean waits() {
        return demand != null && demand.allowance() == Allowance.READS && demand.work() == Demand.Work.WAITING;
    }

    /** Counts the request, unless it has a key that must be checked first. */
    public void arrive() {
        if (demand != null && (keyDigest == null || knownPlayer != null)) {
            limits.take(keyDigest == null ? Allowance.KEYLESS : demand.allowance(), caller);
        }
    }

    public void keyAccepted(Player player) {
        if (demand != null && keyDigest != null && knownPlayer == null) {
            limits.knownKeys.put(keyDigest, player.rowId());
            limits.take(demand.allowance(), player.rowId());
        }
    }

    /** Counted only once the key has failed, so that a good key from the same address is never shut out. */
    public void keyRefused() {
        if (keyDigest != null) {
            limits.knownKeys.invalidate(keyDigest);
        }
        limits.take(Allowance.WRONG_KEYS, limits.addressOf(request));
    }

    public void registers(int accounts) {
        limits.take(Allowance.REGISTRATIONS, limits.addressOf(request), accounts);
    }

    /** Completes, on the request's own event loop, when it may run. */
    public Future<Void> awaitPlace() {
        Lane wanted = demand == null ? null : limits.laneFor(demand);
        return wanted == null
                ? Future.succeededFuture()
                : Future.fromCompletionStage(wanted.enter(caller).thenRun(() -> lane = wanted), Vertx.currentContext());
    }

    public void leave() {
        Lane held = lane;
        lane = null;
        if (held != null) {
            held.leave(caller);
        }
    }
}
