package dev.botyard.service.play.watching;

import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.ChangeFeed;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.platform.waiting.Watcher;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.watching.InboxRepository.Summons;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The games that need a player. An inbox is read from the games as they are, so there is no message to miss. */
@Singleton
public class Inboxes {
    private static final int PLAYERS_PER_QUERY = 500;
    private static final int GAMES_PER_QUERY = 10;
    private static final int MARK_BYTES = 8;

    /** The games, the most urgent first, and a digest of the moves that they want. */
    public record Inbox(List<UUID> games, String mark) {
        private static Inbox of(List<Summons> all, @Nullable String type) {
            List<Summons> wanted = all.stream()
                    .filter(summons -> type == null || summons.type().equals(type))
                    .toList();
            return new Inbox(
                    wanted.stream().map(Summons::game).distinct().toList(),
                    HexFormat.of().formatHex(Secrets.sha256(wanted.toString()), 0, MARK_BYTES));
        }
    }

    private static final class InboxWatcher extends Watcher<Inbox> {
        private final long player;
        private final @Nullable String type;
        private final @Nullable String knownMark;

        InboxWatcher(long player, @Nullable String type, @Nullable String knownMark) {
            this.player = player;
            this.type = type;
            this.knownMark = knownMark;
        }

        void consider(List<Summons> summonses) {
            if (!summonses.isEmpty()) {
                Inbox inbox = Inbox.of(summonses, type);
                if (!inbox.games().isEmpty() && !inbox.mark().equals(knownMark)) {
                    tell(inbox);
                }
            }
        }
    }

    private final InboxRepository inboxes;
    private final GameRepository games;
    private final Transactions transactions;
    private final ChangeFeed<InboxWatcher> feed;

    Inboxes(InboxRepository inboxes, GameRepository games, Transactions transactions, Waiting waiting) {
        this.inboxes = inboxes;
        this.games = games;
        this.transactions = transactions;
        this.feed = waiting.feed("inbox-watchers", PLAYERS_PER_QUERY, this::look);
    }

    public Inbox read(Player player, @Nullable String type) {
        return Inbox.of(summonsesOf(Set.of(player.rowId())).getOrDefault(player.rowId(), List.of()), type);
    }

    /** Completes once the inbox holds a game and has another mark, and empty when the wait is over first. */
    public CompletableFuture<Optional<Inbox>> await(
            Player player, @Nullable String type, @Nullable String afterMark, Duration longest) {
        InboxWatcher watcher = new InboxWatcher(player.rowId(), type, afterMark);
        feed.add(Topic.player(player.rowId()), watcher, () -> look(List.of(watcher)));
        return watcher.answerWithin(longest);
    }

    /** Gives the reader each game that still needs the player, for as long as it wants more. */
    public void open(Inbox inbox, Player player, Predicate<GameState> reader) {
        List<UUID> ids = inbox.games();
        for (int first = 0; first < ids.size(); first += GAMES_PER_QUERY) {
            List<UUID> some = ids.subList(first, Math.min(first + GAMES_PER_QUERY, ids.size()));
            boolean wantsMore = transactions.call(() -> games.states(some)).stream()
                    .filter(state -> state.summary().awaited().contains(player.rowId()))
                    .sorted(Comparator.comparingInt(
                            state -> some.indexOf(state.summary().id())))
                    .allMatch(reader);
            if (!wantsMore) {
                return;
            }
        }
    }

    private void look(List<InboxWatcher> watchers) {
        Map<Long, List<Summons>> found =
                summonsesOf(watchers.stream().map(watcher -> watcher.player).collect(Collectors.toSet()));
        watchers.forEach(watcher -> watcher.consider(found.getOrDefault(watcher.player, List.of())));
    }

    private Map<Long, List<Summons>> summonsesOf(Set<Long> players) {
        return transactions.call(() -> inboxes.summonsesOf(players));
    }
}
