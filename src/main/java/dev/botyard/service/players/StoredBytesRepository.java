package dev.botyard.service.players;

import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.hibernate.Session;

/** The rows of {@code stored_bytes}. */
@Singleton
class StoredBytesRepository {
    /** In the order of the key, so that two instances cannot deadlock. */
    private static final String ADD = """
            insert into stored_bytes (day, player_id, bytes)
            select ?1, * from unnest(?2, ?3) as added (player_id, bytes) order by player_id
            on conflict (day, player_id) do update set bytes = stored_bytes.bytes + excluded.bytes
            returning player_id, bytes""";

    record Total(long playerRowId, long bytes) {}

    private final Session session;

    StoredBytesRepository(Session session) {
        this.session = session;
    }

    /** Adds bytes by player, and returns those players' totals for the day. */
    List<Total> add(LocalDate day, Map<Long, Long> bytes) {
        return session.createNativeQuery(ADD, Total.class)
                .setParameter(1, day)
                .setParameter(2, bytes.keySet().toArray(Long[]::new))
                .setParameter(3, bytes.values().toArray(Long[]::new))
                .getResultList();
    }

    void deleteBefore(LocalDate day) {
        session.createNativeMutationQuery("delete from stored_bytes where day < ?1")
                .setParameter(1, day)
                .executeUpdate();
    }
}
