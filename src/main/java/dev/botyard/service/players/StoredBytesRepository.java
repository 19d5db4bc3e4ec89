package dev.botyard.service.players;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The rows of {@code stored_bytes}. */
@Singleton
class StoredBytesRepository implements SqlRepository {
    /** In the order of the key, so that two instances cannot deadlock. */
    private static final String ADD = """
            insert into stored_bytes (day, player_id, bytes)
            select ?1, * from unnest(?2, ?3) as added (player_id, bytes) order by player_id
            on conflict (day, player_id) do update set bytes = stored_bytes.bytes + excluded.bytes
            returning player_id, bytes""";

    record Total(long playerRowId, long bytes) {}

    /** Adds bytes by player, and returns those players' totals for the day. */
    List<Total> add(LocalDate day, Map<Long, Long> bytes) {
        return rows(
                Total.class,
                ADD,
                day,
                bytes.keySet().toArray(Long[]::new),
                bytes.values().toArray(Long[]::new));
    }

    void deleteBefore(LocalDate day) {
        execute("delete from stored_bytes where day < ?1", day);
    }
}
