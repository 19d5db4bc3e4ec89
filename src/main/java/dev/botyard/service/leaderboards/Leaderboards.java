package dev.botyard.service.leaderboards;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.platform.Page;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.StoredJson;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads any {@link Leaderboard}. */
@Singleton
public class Leaderboards {
    public record Standing<T>(long rank, @Nullable Player player, T result) {}

    private static final List<Long> TOP = List.of(Long.MIN_VALUE, 0L);

    private final LeaderboardRepository repository;
    private final Transactions transactions;

    Leaderboards(LeaderboardRepository repository, Transactions transactions) {
        this.repository = repository;
        this.transactions = transactions;
    }

    /** {@code after} is an earlier page's {@link Page#next}. */
    public <T> Page<Standing<T>> page(Leaderboard<T> board, @Nullable List<Long> after, int limit) {
        List<Long> start = requireNonNullElse(after, TOP);
        List<LeaderboardRepository.Row> rows =
                transactions.call(() -> repository.after(board, start.get(0), start.get(1), limit + 1));
        return Page.ofPlaces(rows, limit, row -> List.of(row.sortKey(), row.playerRowId()))
                .map(row -> standing(board, row));
    }

    /** Empty for a player who is not listed. */
    public <T> Optional<Standing<T>> standingOf(Leaderboard<T> board, Player player) {
        return transactions.call(() -> repository.of(board, player)).map(row -> standing(board, row));
    }

    private static <T> Standing<T> standing(Leaderboard<T> board, LeaderboardRepository.Row row) {
        return new Standing<>(
                row.rank(),
                row.playerId() == null ? null : new Player(row.playerRowId(), row.playerId(), row.name()),
                StoredJson.read(row.result(), board.resultType()));
    }
}
