package dev.botyard.http.admission;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.botyard.platform.LimitSettings;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.SocketAddress;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What this instance remembers of its callers, and the queues that they share. */
@Singleton
public class Limits {
    private static final int MOST_KNOWN_KEYS = 30_000;
    private static final int ORDINARY_PLACES_PER_CALLER = 8;
    private static final int WAITING_PER_APP = 1024;
    private static final int EXPORTING_PLACES = 2;
    private static final int KEYLESS_COMPUTING_PLACES = 2;
    private static final long HEAP_PER_HEAVY_PLACE = 32 * 1024 * 1024;

    /**
     * The players behind the digests of keys that were good when last checked, so that a flood is refused before it
     * costs a query. It never lets anyone in.
     */
    final Cache<String, Long> knownKeys = Caffeine.newBuilder()
            .maximumSize(MOST_KNOWN_KEYS)
            .executor(Runnable::run)
            .build();

    final OpenWaits waits;

    private final boolean enabled;
    private final RateLimiter rates;
    private final Addresses addresses;
    private final FairQueue computing = heavyQueue();
    /** Apart, so that no number of addresses can take the players' places. */
    private final FairQueue computingWithoutKey = new FairQueue(KEYLESS_COMPUTING_PLACES, 1);

    private final FairQueue replaying = heavyQueue();
    private final FairQueue exporting = new FairQueue(EXPORTING_PLACES, 1);
    private final Map<RateKind, FairQueue> ordinary = new EnumMap<>(RateKind.class);

    Limits(LimitSettings settings) {
        enabled = settings.enabled();
        waits = new OpenWaits(enabled ? settings.waits() : Integer.MAX_VALUE);
        rates = new RateLimiter(settings);
        addresses = new Addresses(settings.trustedProxies().orElse(List.of()));
        for (RateKind kind : RateKind.values()) {
            ordinary.put(kind, new FairQueue(Integer.MAX_VALUE, ORDINARY_PLACES_PER_CALLER));
        }
        ordinary.put(RateKind.APP, new FairQueue(Integer.MAX_VALUE, ORDINARY_PLACES_PER_CALLER, WAITING_PER_APP));
    }

    void take(RateKind kind, Object caller) {
        take(kind, caller, 1);
    }

    void take(RateKind kind, Object caller, int count) {
        if (enabled) {
            rates.take(kind, caller, count);
        }
    }

    void giveBack(RateKind kind, Object caller) {
        rates.giveBack(kind, caller);
    }

    String addressOf(HttpServerRequest request) {
        SocketAddress peer = request.remoteAddress();
        return addresses.of(
                peer == null ? "" : String.valueOf(peer.hostAddress()),
                request.headers().getAll("X-Forwarded-For"));
    }

    @Nullable
    FairQueue queueFor(RouteCost cost, boolean hasKey) {
        return switch (cost.work()) {
            case COMPUTING -> hasKey ? computing : computingWithoutKey;
            case REPLAYING -> replaying;
            case EXPORTING -> exporting;
            case ORDINARY -> enabled ? ordinary.get(cost.kind()) : null;
        };
    }

    private static FairQueue heavyQueue() {
        int places = (int) Math.max(8, Math.min(32, Runtime.getRuntime().maxMemory() / HEAP_PER_HEAVY_PLACE));
        return new FairQueue(places, places / 4);
    }
}
