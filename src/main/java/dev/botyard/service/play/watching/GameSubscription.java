package dev.botyard.service.play.watching;

import dev.botyard.service.play.GameState;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game's states in order, for a reader that takes them at its own pace. One that lags far behind skips some. */
public final class GameSubscription extends GameWatcher {
    private static final int MOST_UNREAD = 4;

    private final Deque<GameState> unread = new ArrayDeque<>(MOST_UNREAD);
    private volatile long version = -1;
    private volatile Runnable onNews = () -> {};

    GameSubscription(UUID game) {
        super(game);
    }

    /** The listener is called after each new state and after the release, on threads that it must not hold up. */
    @SuppressWarnings("FutureReturnValueIgnored") // The listener only schedules work.
    public void onNews(Runnable listener) {
        onNews = listener;
        answer().whenComplete((none, failure) -> listener.run());
    }

    public synchronized @Nullable GameState next() {
        return unread.poll();
    }

    /** Whether no more will come: the reader left, the instance is stopping or the game was deleted. */
    public boolean isReleased() {
        return answer().isDone();
    }

    @Override
    long knownVersion() {
        return version;
    }

    @Override
    void hear(GameState state) {
        if (add(state)) {
            onNews.run();
        }
    }

    private synchronized boolean add(GameState state) {
        if (state.summary().version() <= version) {
            return false;
        }
        version = state.summary().version();
        if (unread.size() == MOST_UNREAD) {
            unread.removeLast();
        }
        return unread.add(state);
    }
}
