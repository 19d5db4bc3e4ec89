package dev.botyard.http.watching;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.botyard.http.Workers;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.Json;
import dev.botyard.http.play.ResultView;
import dev.botyard.http.play.SnapshotView;
import dev.botyard.http.play.TurnView;
import dev.botyard.platform.Refusal;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.history.History;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Renders events on worker threads. Viewers who hold the same seats, or none, share one rendering and one read. */
@Singleton
class EventRenderer {
    static final String END_ID = "end";

    private static final int FULL_PAGE_CHARACTERS = 64 * 1024;
    private static final int TURNS_PER_PAGE = 100;
    private static final int CACHED_BYTES = 8 * 1024 * 1024;

    /** Whole events, and the last turn that a reader of them knows. */
    @SuppressWarnings("ArrayRecordComponent") // Shared between streams, and never changed or compared.
    record Frame(byte[] bytes, int lastTurn) {}

    private record TurnsKey(UUID game, List<Integer> seats, int afterTurn, int lastTurn) {}

    /** The time is part of it, so that nobody gets the {@code serverTime} of an earlier read. */
    private record SnapshotKey(
            UUID game, List<Integer> seats, boolean withMetadata, long version, Instant readAt, boolean numbered) {}

    private record EndView(@Nullable ResultView result) {}

    private final History history;
    private final Executor renderers = Workers.few();
    private final AsyncCache<Object, @Nullable Frame> rendered = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .maximumWeight(CACHED_BYTES)
            .<Object, Frame>weigher((key, frame) -> frame.bytes().length)
            .buildAsync();

    EventRenderer(History history) {
        this.history = history;
    }

    /** Some of the turns between {@code afterTurn} and the state, or null if they cannot be read at present. */
    CompletableFuture<@Nullable Frame> turns(GameState state, @Nullable Player viewer, int afterTurn) {
        TurnsKey key =
                new TurnsKey(state.summary().id(), state.summary().seatsOf(viewer), afterTurn, state.playedTurn());
        // One who has joined since this state must not put their secrets under the spectators' key.
        Player owner = key.seats().isEmpty() ? null : viewer;
        return once(key, () -> {
            try {
                return page(key, owner);
            } catch (Refusal outageOrDeletion) {
                return null;
            }
        });
    }

    /** The snapshot, and {@code end} if the game is over. A numbered one gives its reader a turn to resume from. */
    CompletableFuture<@Nullable Frame> snapshot(GameState state, @Nullable Player viewer, boolean numbered) {
        var game = state.summary();
        return once(
                new SnapshotKey(
                        game.id(),
                        game.seatsOf(viewer),
                        game.metadataFor(viewer) != null,
                        game.version(),
                        state.now(),
                        numbered),
                () -> {
                    String text =
                            event("snapshot", numbered ? state.playedTurn() : null, SnapshotView.of(state, viewer));
                    if (game.ending() != null) {
                        text += event("end", END_ID, new EndView(ResultView.of(game.ending(), null)));
                    }
                    return new Frame(text.getBytes(UTF_8), state.playedTurn());
                });
    }

    private CompletableFuture<@Nullable Frame> once(Object key, Supplier<@Nullable Frame> render) {
        return rendered.get(key, (same, unused) -> CompletableFuture.supplyAsync(render, renderers));
    }

    private Frame page(TurnsKey key, @Nullable Player owner) {
        StringBuilder text = new StringBuilder();
        // A game that began in a later turn may have none to give.
        AtomicInteger last = new AtomicInteger(key.lastTurn());
        int limit = Math.min(TURNS_PER_PAGE, key.lastTurn() - key.afterTurn());
        history.read(owner, key.game(), key.afterTurn(), limit, (game, turn) -> {
            if (turn.turn() > key.lastTurn()) {
                return false;
            }
            text.append(event("turn", turn.turn(), TurnView.of(game, turn, GameAdapter.Sight.PAST)));
            last.set(turn.turn());
            return text.length() < FULL_PAGE_CHARACTERS;
        });
        return new Frame(text.toString().getBytes(UTF_8), last.get());
    }

    /** JSON escapes every line break, so the data is one line whatever a user wrote. */
    private static String event(String name, @Nullable Object id, Object data) {
        return "event: " + name + (id == null ? "" : "\nid: " + id) + "\ndata: " + Json.write(data) + "\n\n";
    }
}
