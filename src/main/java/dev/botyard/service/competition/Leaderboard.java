package dev.botyard.service.competition;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.platform.Page;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.SessionSql;
import dev.botyard.platform.Transactions;
import dev.botyard.service.players.Player;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Ranks the rows of one table, which has a unique {@code player_id}, a {@code sort_key} and an index on {@code
 * (sort_key, player_id)}. The lowest key comes first and equal keys tie, so a key must be made from the score as it is
 * shown. A row with no key is not listed, nor is a deleted or blocked player's.
 *
 * @param <T> what a row says besides its rank and player
 */
public final class Leaderboard<T> {

    public record Standing<T>(long rank, Player player, T result) {}

    /** One statement, so that ranks and rows are of one moment. Only the first row's rank needs a count. */
    private static final String RANKED = """
            with listed as not materialized (
                select * from %s b where sort_key is not null and not exists (
                    select from player p where p.id = b.player_id and (deleted_at is not null or blocked_at is not null))),
            page as (select * from listed where %s order by sort_key, player_id limit ?1),
            head as (select sort_key, player_id from page order by sort_key, player_id limit 1),
            ahead as (
                select count(*) filter (where sort_key < (select sort_key from head)) as better, count(*) as earlier
                from listed where (sort_key, player_id) < ((select sort_key from head), (select player_id from head)))
            select
                case when b.sort_key = (select sort_key from head) then (select better from ahead) + 1
                    else (select earlier from ahead) + rank() over (order by b.sort_key) end,
                b.sort_key, b.player_id, p.public_id, p.name, %s
            from page b join player p on p.id = b.player_id order by b.sort_key, b.player_id""";

    private static final int SHARED_COLUMNS = 5;

    private final SessionSql database;
    private final Transactions transactions;
    private final String pageQuery;
    private final String playerQuery;
    private final Function<Object[], T> reader;

    /**
     * Takes SQL from the code, never from a request.
     *
     * @param columns what the reader is given, from the table as {@code b}, such as {@code b.wins, b.losses}
     */
    Leaderboard(
            SessionSql database,
            Transactions transactions,
            String table,
            String columns,
            Function<Object[], T> reader) {
        this.database = database;
        this.transactions = transactions;
        this.pageQuery = RANKED.formatted(table, "(sort_key, player_id) > (?2, ?3)", columns);
        this.playerQuery = RANKED.formatted(table, "player_id = ?2", columns);
        this.reader = reader;
    }

    /** {@code after} is an earlier page's {@link Page#next}. */
    public Page<Standing<T>> page(@Nullable List<Long> after, int limit) {
        List<Long> start = requireNonNullElse(after, List.of(Long.MIN_VALUE, 0L));
        return Page.ofPlaces(
                        rows(pageQuery, limit + 1, start.get(0), start.get(1)),
                        limit,
                        row -> List.of((Long) row[1], (Long) row[2]))
                .map(this::standing);
    }

    /** The remedy is a sentence that tells a player who is not listed how to become so. */
    public Standing<T> standingOf(Player player, String remedy) {
        return rows(playerQuery, 1, player.rowId()).stream()
                .findFirst()
                .map(this::standing)
                .orElseThrow(() -> Refusal.notFound("not_listed", "You are not on this leaderboard. " + remedy));
    }

    private List<Object[]> rows(String sql, Object... parameters) {
        return transactions.call(() -> database.rows(sql, parameters));
    }

    private Standing<T> standing(Object[] row) {
        return new Standing<>(
                (Long) row[0],
                new Player((Long) row[2], (UUID) row[3], (String) row[4]),
                reader.apply(Arrays.copyOfRange(row, SHARED_COLUMNS, row.length)));
    }
}
