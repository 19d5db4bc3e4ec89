package dev.botyard.service.players;

import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;

/** Plain SQL, because storing a receipt relies on {@code ON CONFLICT} and on the database's clock. */
@Singleton
class ReceiptRepository {
    record Stored(boolean sameRequest, Receipt receipt) {}

    private final EntityManager entities;

    ReceiptRepository(EntityManager entities) {
        this.entities = entities;
    }

    Optional<Stored> find(Player player, String key, byte[] fingerprint) {
        List<?> rows = entities.createNativeQuery("""
                select fingerprint = ?3, status, location, body from receipt
                where player_id = ?1 and request_key = ?2 and expires_at > clock_timestamp()""")
                .setParameter(1, player.rowId())
                .setParameter(2, key)
                .setParameter(3, fingerprint)
                .getResultList();
        return rows.stream()
                .map(Object[].class::cast)
                .findFirst()
                .map(row ->
                        new Stored((Boolean) row[0], new Receipt((Integer) row[1], (String) row[2], (String) row[3])));
    }

    /** False when the key is taken. Waits for a transaction that is taking it. */
    boolean insert(Player player, String key, byte[] fingerprint, Receipt receipt) {
        return entities.createNativeQuery("""
                insert into receipt (player_id, request_key, fingerprint, status, location, body, expires_at)
                values (?1, ?2, ?3, ?4, ?5, ?6, clock_timestamp() + interval '24 hours')
                on conflict (player_id, request_key) do update
                set fingerprint = excluded.fingerprint, status = excluded.status, location = excluded.location,
                    body = excluded.body, expires_at = excluded.expires_at
                where receipt.expires_at <= clock_timestamp()""")
                        .setParameter(1, player.rowId())
                        .setParameter(2, key)
                        .setParameter(3, fingerprint)
                        .setParameter(4, receipt.status())
                        .setParameter(5, receipt.location())
                        .setParameter(6, receipt.body())
                        .executeUpdate()
                == 1;
    }

    void deleteAllOf(Player player) {
        entities.createNativeQuery("delete from receipt where player_id = ?1")
                .setParameter(1, player.rowId())
                .executeUpdate();
    }

    void eraseName(Player player, List<Long> holders) {
        entities.createNativeQuery(
                        "update receipt set body = regexp_replace(body, ?2, ?3, 'g') where player_id = any(?1) and body ~ ?2")
                .setParameter(1, holders.toArray(Long[]::new))
                .setParameter(2, player.id() + "\",\"name\":\"([^\"\\\\]|\\\\.)*\"")
                .setParameter(3, player.id() + "\"")
                .executeUpdate();
    }

    int deleteExpired(int most) {
        return entities.createNativeQuery("""
                delete from receipt where (player_id, request_key) in (
                    select player_id, request_key from receipt where expires_at <= now()
                    limit ?1 for update skip locked)""").setParameter(1, most).executeUpdate();
    }
}
