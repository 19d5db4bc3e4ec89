package dev.botyard.service.play.watching;

import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.ChangeFeed;
import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.GameRepository;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Reads games, at once or when they change. Only a change on another instance costs its watchers a read. */
@Singleton
public class Spectating {
    private static final int VERSIONS_PER_QUERY = 500;

    /** Few enough for the heap, even if each has the largest position. */
    private static final int GAMES_PER_QUERY = 32;

    private final GameRepository games;
    private final Transactions transactions;
    private final ChangeNotifier notifier;
    private final ChangeFeed<GameWatcher> feed;

    Spectating(GameRepository games, Transactions transactions, ChangeNotifier notifier, Waiting waiting) {
        this.games = games;
        this.transactions = transactions;
        this.notifier = notifier;
        this.feed = waiting.feed("game-watchers", VERSIONS_PER_QUERY, this::look);
    }

    public GameState read(UUID id) {
        return transactions.read(() -> games.read(id)).state();
    }

    /**
     * Completes with the game once its version passes the given one or it is over, and empty when the time is up or
     * the instance is stopping. Cancelling the future gives up the wait.
     */
    public CompletableFuture<Optional<GameState>> await(UUID id, long afterVersion, Duration longest) {
        GameWatcher watcher = new GameWatcher(id) {
            @Override
            long knownVersion() {
                return afterVersion;
            }

            @Override
            void hear(GameState state) {
                tell(state);
            }
        };
        watch(watcher);
        return watcher.answerWithin(longest);
    }

    /** The game as it is, and then each change, until the reader releases it. */
    public GameSubscription follow(UUID id) {
        GameSubscription subscription = new GameSubscription(id);
        watch(subscription);
        return subscription;
    }

    private void watch(GameWatcher watcher) {
        feed.add(Topic.game(watcher.game), watcher, () -> show(read(watcher.game), watcher));
    }

    /** Takes a change that this instance has committed. */
    public void announce(GameState state) {
        Topic topic = Topic.game(state.summary().id());
        notifier.sendToOthers(topic);
        show(state, topic);
        // A submission that leaves its turn open asks nothing new of anyone.
        if (state.summary().seats().stream().noneMatch(Seat::submitted)) {
            summon(state);
        }
    }

    /** Wakes the inboxes of those whom the game waits for. Inside a transaction, that happens once it commits. */
    public void summon(GameState state) {
        state.summary().awaited().forEach(player -> notifier.send(Topic.player(player)));
    }

    private void show(GameState state, Topic topic) {
        feed.watchersOf(topic).forEach(watcher -> show(state, watcher));
    }

    private static void show(GameState state, GameWatcher watcher) {
        if (watcher.wants(state.summary().version(), state.summary().status() == Status.FINISHED)) {
            watcher.hear(state);
        }
    }

    private void look(List<GameWatcher> watchers) {
        Set<UUID> ids = watchers.stream().map(watcher -> watcher.game).collect(Collectors.toSet());
        Map<UUID, GameRepository.Progress> present = transactions.call(() -> games.progress(ids));
        Set<UUID> changed = new HashSet<>();
        for (GameWatcher watcher : watchers) {
            GameRepository.Progress game = present.get(watcher.game);
            if (game == null) {
                watcher.release();
            } else if (watcher.wants(game.version(), game.finished())) {
                changed.add(watcher.game);
            }
        }
        List<UUID> unread = List.copyOf(changed);
        for (int first = 0; first < unread.size(); first += GAMES_PER_QUERY) {
            List<UUID> some = unread.subList(first, Math.min(first + GAMES_PER_QUERY, unread.size()));
            transactions
                    .call(() -> games.states(some))
                    .forEach(state -> show(state, Topic.game(state.summary().id())));
        }
    }
}
