package dev.botyard.service.apps;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.botyard.platform.Housekeeping;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.play.FeedEntry;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What has happened in an app's games. A reader that follows the positions sees each event exactly once. */
@Singleton
public class Feed {
    private static final Duration KEPT_FOR = Duration.ofDays(7);
    private static final int REMOVED_AT_ONCE = 1000;

    /** The position is that of the last event, or where the reader already was. */
    public record Batch(List<FeedEvent> events, long position) {}

    private final FeedRepository repository;
    private final Transactions transactions;
    private final Waiting waiting;
    private final Housekeeping housekeeping;

    Feed(FeedRepository repository, Transactions transactions, Waiting waiting, Housekeeping housekeeping) {
        this.repository = repository;
        this.transactions = transactions;
        this.waiting = waiting;
        this.housekeeping = housekeeping;
    }

    /** With no position, it starts at the oldest event that is kept. */
    public Batch read(Player app, @Nullable Long after, int limit) {
        transactions.call(() -> repository.numberNewEvents(app.rowId()));
        return transactions.call(() -> {
            List<FeedRepository.Row> rows = repository.after(app.rowId(), requireNonNullElse(after, 0L), limit);
            // Only now, so that events which expired before the read above cannot pass unnoticed.
            FeedRepository.Bounds bounds = repository.bounds(app.rowId()).orElseThrow(Players::keyWithdrawn);
            long start = after == null ? bounds.removedThrough() : within(bounds, after);
            return new Batch(
                    repository.show(app.rowId(), rows),
                    rows.isEmpty()
                            ? start
                            : requireNonNull(rows.get(rows.size() - 1).position()));
        });
    }

    /** Completes once there is an event, and empty when the time is up. */
    public CompletableFuture<Optional<Batch>> await(Player app, @Nullable Long after, int limit, Duration longest) {
        return waiting.until(
                FeedEntry.topicOf(app.rowId()),
                longest,
                () -> Optional.of(read(app, after, limit))
                        .filter(batch -> !batch.events().isEmpty()));
    }

    @Scheduled(every = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    public void removeExpired() {
        housekeeping.run("feed-sweeper", () -> {
            boolean more = false;
            for (long app : transactions.call(repository::apps)) {
                more |= transactions.call(() -> repository.numberNewEvents(app));
                more |= transactions.call(() -> repository.removeOlderThan(app, KEPT_FOR, REMOVED_AT_ONCE))
                        == REMOVED_AT_ONCE;
            }
            return more;
        });
    }

    private static long within(FeedRepository.Bounds bounds, long position) {
        if (position < bounds.removedThrough()) {
            throw new Refusal(
                    Refusal.Kind.GONE,
                    "cursor_expired",
                    "Events are kept for " + KEPT_FOR.toDays()
                            + " days, and some after this cursor are gone. GET /v1/games/export has the finished games. Then read the feed with no cursor.");
        }
        if (position > bounds.last()) {
            throw Refusal.conflict(
                    "cursor_ahead",
                    "This cursor is past the end of the feed, as after the database was restored from a backup. Read the feed with no cursor.");
        }
        return position;
    }
}
