package dev.botyard.service.profiles;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads {@code result_count}, which a trigger keeps as games end. */
@Singleton
class ProfileRepository implements SqlRepository {
    /** Empty for an app, and for an account that is deleted or blocked. */
    Optional<Player> openPlayer(UUID id) {
        return firstRow(Player.class, """
                select id, public_id, name, app from player
                where public_id = ?1 and not app and deleted_at is null and blocked_at is null""", id);
    }

    List<Profiles.Results> resultsOf(Player player) {
        return rows(
                Profiles.Results.class,
                "select type, games, wins, draws, losses from result_count where player_id = ?1",
                player.rowId());
    }

    void eraseResults(Player player) {
        execute("delete from result_count where player_id = ?1", player.rowId());
    }
}
