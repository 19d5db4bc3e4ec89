package dev.botyard.service.play.history;

import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads all of an account's finished games, a few at a time. Between two calls it holds no connection. */
@Singleton
public class FinishedGames {
    private static final int IDS_PER_QUERY = 256;

    /** The games that ended from {@code since} on and before {@code until}. */
    public record Period(Instant since, Instant until) {
        boolean holds(Instant time) {
            return !time.isBefore(since) && time.isBefore(until);
        }
    }

    public record Finished(GameState state, Instant at) {}

    private record Found(UUID id, Instant at) {}

    /** A place among the games, the first created first. One thread at a time may use it. */
    public final class Cursor {
        private final Player account;
        private final Period period;
        private final Deque<Found> ahead = new ArrayDeque<>();
        private long lastRowId;
        private boolean lookedAtAll;

        private Cursor(Player account, Period period) {
            this.account = account;
            this.period = period;
        }

        public boolean isAtEnd() {
            return lookedAtAll && ahead.isEmpty();
        }

        /** Offers up to {@code most} games, perhaps none, until the reader returns false for the last that it takes. */
        public void read(int most, Predicate<Finished> reader) {
            if (ahead.isEmpty() && !lookedAtAll) {
                lookAhead();
            }
            List<UUID> ids = ahead.stream().limit(most).map(Found::id).toList();
            Map<UUID, GameState> states = statesOf(ids);
            for (UUID id : ids) {
                Instant at = ahead.remove().at();
                // A game that has been removed since it was found is left out.
                GameState state = states.get(id);
                if (state != null && !reader.test(new Finished(state, at))) {
                    return;
                }
            }
        }

        private void lookAhead() {
            List<FinishedGameRepository.Row> rows =
                    transactions.call(() -> finished.after(account, lastRowId, IDS_PER_QUERY));
            lookedAtAll = rows.size() < IDS_PER_QUERY;
            for (FinishedGameRepository.Row row : rows) {
                lastRowId = row.rowId();
                if (row.finishedAt() != null && period.holds(row.finishedAt())) {
                    ahead.add(new Found(row.id(), row.finishedAt()));
                }
            }
        }
    }

    private final FinishedGameRepository finished;
    private final GameRepository games;
    private final Transactions transactions;

    FinishedGames(FinishedGameRepository finished, GameRepository games, Transactions transactions) {
        this.finished = finished;
        this.games = games;
        this.transactions = transactions;
    }

    public Cursor of(Player account, Period period) {
        return new Cursor(account, period);
    }

    private Map<UUID, GameState> statesOf(List<UUID> ids) {
        List<GameState> states = ids.isEmpty() ? List.of() : transactions.read(() -> games.states(ids));
        return states.stream().collect(Collectors.toMap(state -> state.summary().id(), state -> state));
    }
}
