package dev.botyard.service.play.lobby;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** The rows of {@code rematch}. */
@Singleton
class RematchRepository implements SqlRepository {
    Optional<UUID> of(UUID game) {
        return firstRow(UUID.class, """
                select again.public_id from game played
                join rematch on game_id = played.id join game again on again.id = rematch_id
                where played.public_id = ?1""", game);
    }

    /** The game's host, if that is an app whose account is open. */
    Optional<Player> hostingApp(long hostRowId) {
        return firstRow(Player.class, """
                select id, public_id, name, app from player
                where id = ?1 and app and deleted_at is null and blocked_at is null""", hostRowId);
    }

    void add(long gameId, long rematchId) {
        execute("insert into rematch (game_id, rematch_id) values (?1, ?2)", gameId, rematchId);
    }
}
