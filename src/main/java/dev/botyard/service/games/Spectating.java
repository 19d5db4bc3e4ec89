package dev.botyard.service.games;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.ChangeFeed;
import dev.botyard.platform.Transactions;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Reads games, at once or when they change. This instance announces its own changes and polls for the others'. */
@Singleton
public class Spectating {
    private static final Duration POLL_PAUSE = Duration.ofMillis(100);

    private final GameRepository games;
    private final Transactions transactions;
    private final ChangeFeed<UUID, GameState> feed;
    private final BackgroundLoop poller = new BackgroundLoop("game-poller", POLL_PAUSE, this::poll);

    Spectating(GameRepository games, Transactions transactions, GameSettings settings) {
        this.games = games;
        this.transactions = transactions;
        this.feed = new ChangeFeed<>(settings.maxWaiters());
    }

    public GameState read(UUID id) {
        return transactions.call(() -> games.read(id).state());
    }

    /**
     * Completes with the game once its version passes the given one or it is over, and empty when the time is up or
     * the instance is stopping. Cancelling the future gives up the wait.
     */
    public CompletableFuture<Optional<GameState>> await(UUID id, long afterVersion, Duration longest) {
        // Waiting begins before the read, so that no change can fall between them.
        CompletableFuture<Optional<GameState>> change =
                feed.await(id, Math.min(afterVersion, Long.MAX_VALUE - 1), longest);
        try {
            announce(read(id));
        } catch (RuntimeException failure) {
            change.cancel(false);
            throw failure;
        }
        return change;
    }

    void announce(GameState state) {
        GameSummary game = state.summary();
        feed.publish(game.id(), game.status() == Status.FINISHED ? Long.MAX_VALUE : game.version(), state);
    }

    private boolean poll() {
        Map<UUID, Long> watched = feed.watched();
        if (!watched.isEmpty()) {
            transactions.call(() -> games.versions(watched.keySet())).forEach((id, version) -> {
                if (version > requireNonNull(watched.get(id))) {
                    announce(read(id));
                }
            });
        }
        return false;
    }

    void start(@Observes StartupEvent event) {
        poller.start(1);
    }

    /** Quarkus waits for open requests before it stops, so the long polls must end first. */
    void releaseWaiters(@Observes ShutdownDelayInitiatedEvent event) {
        feed.close();
    }

    void stop(@Observes ShutdownEvent event) {
        poller.stop();
    }
}
