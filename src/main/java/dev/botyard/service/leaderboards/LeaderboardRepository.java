package dev.botyard.service.leaderboards;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Singleton
class LeaderboardRepository implements SqlRepository {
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
            from page b left join player p on p.id = b.player_id order by b.sort_key, b.player_id""";

    record Row(
            long rank,
            long sortKey,
            long playerRowId,
            @Nullable UUID playerId,
            @Nullable String name,
            String result) {}

    List<Row> after(Leaderboard<?> board, long sortKey, long playerRowId, int most) {
        return rows(Row.class, ranked(board, "(sort_key, player_id) > (?2, ?3)"), most, sortKey, playerRowId);
    }

    Optional<Row> of(Leaderboard<?> board, Player player) {
        return firstRow(Row.class, ranked(board, "player_id = ?2"), 1, player.rowId());
    }

    private static String ranked(Leaderboard<?> board, String condition) {
        return RANKED.formatted(board.table(), condition, board.result());
    }
}
