package dev.botyard.service.play.history;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Walks through an account's games in the order of their ids, which an index has. */
@Singleton
class FinishedGameRepository implements SqlRepository {
    private static final String SAT_IN = """
            select distinct game_id from seat where player_id = ?1 and game_id > ?2 and not reserved
            order by game_id limit ?3""";

    private static final String OF_APP =
            "select game_id from app_game where app_id = ?1 and game_id > ?2 order by game_id limit ?3";

    /** @param finishedAt null for a game that is not over */
    record Row(long rowId, UUID id, @Nullable Instant finishedAt) {}

    /** The next games, over or not, so that a query costs the same however few of them its caller wants. */
    List<Row> after(Player account, long rowId, int limit) {
        String ids = account.isApp() ? OF_APP : SAT_IN;
        return rows(
                Row.class,
                "select id, public_id, finished_at from game where id = any(array(" + ids + ")) order by id",
                account.rowId(),
                rowId,
                limit);
    }
}
