package dev.botyard.service.players;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plain SQL, because storing a receipt relies on {@code ON CONFLICT} and on the database's clock. */
@Singleton
class ReceiptRepository implements SqlRepository {
    record Stored(boolean sameRequest, int status, @Nullable String location, String body) {}

    Optional<Stored> find(Player player, String key, byte[] fingerprint) {
        return firstRow(Stored.class, """
                select fingerprint = ?3, status, location, body from receipt
                where player_id = ?1 and request_key = ?2 and expires_at > clock_timestamp()""", player.rowId(), key, fingerprint);
    }

    /** False when the key is taken. Waits for a transaction that is taking it. */
    boolean insert(Player player, String key, byte[] fingerprint, Receipt receipt) {
        return execute("""
                insert into receipt (player_id, request_key, fingerprint, status, location, body, expires_at)
                values (?1, ?2, ?3, ?4, ?5, ?6, clock_timestamp() + interval '24 hours')
                on conflict (player_id, request_key) do update
                set fingerprint = excluded.fingerprint, status = excluded.status, location = excluded.location,
                    body = excluded.body, expires_at = excluded.expires_at
                where receipt.expires_at <= clock_timestamp()""", player.rowId(), key, fingerprint, receipt.status(), receipt.location(), receipt.body())
                == 1;
    }

    void deleteAllOf(Player player) {
        execute("delete from receipt where player_id = ?1", player.rowId());
    }

    void eraseName(Player player, List<Long> holders) {
        execute(
                "update receipt set body = regexp_replace(body, ?2, ?3, 'g') where player_id = any(?1) and body ~ ?2",
                holders.toArray(Long[]::new),
                player.id() + "\",\"name\":\"([^\"\\\\]|\\\\.)*\"",
                player.id() + "\"");
    }

    int deleteExpired(int most) {
        return execute("""
                delete from receipt where (player_id, request_key) in (
                    select player_id, request_key from receipt where expires_at <= now()
                    limit ?1 for update skip locked)""", most);
    }
}
