package dev.botyard.service.players;

import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of {@code token}. */
@Singleton
class TokenRepository implements SqlRepository {
    void add(String token, Player player, @Nullable Instant expiresAt) {
        execute(
                "insert into token (hash, player_id, expires_at) values (?1, ?2, cast(?3 as timestamptz))",
                Secrets.sha256(token),
                player.rowId(),
                expiresAt);
    }

    /** No token of the player lasts beyond this time. */
    void expireBy(Player player, Instant time) {
        execute("update token set expires_at = least(expires_at, ?2) where player_id = ?1", player.rowId(), time);
    }

    void delete(String token) {
        execute("delete from token where hash = ?1", (Object) Secrets.sha256(token));
    }

    void deleteAllOf(List<Player> players) {
        execute("delete from token where player_id = any(?1)", (Object)
                players.stream().map(Player::rowId).toArray(Long[]::new));
    }

    void keepNewest(Player player, int most) {
        execute("""
                delete from token where hash in (
                    select hash from token where player_id = ?1 order by expires_at desc offset ?2)""", player.rowId(), most);
    }

    int deleteExpired(int most) {
        return execute("""
                delete from token where hash in (
                    select hash from token where expires_at <= now() limit ?1 for update skip locked)""", most);
    }
}
