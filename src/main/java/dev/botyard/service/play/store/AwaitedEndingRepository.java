package dev.botyard.service.play.store;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** The rows of {@code awaited_ending}: competitive games whose ending has not been counted yet. */
@Singleton
public class AwaitedEndingRepository implements SqlRepository {
    public void add(long gameId) {
        execute("insert into awaited_ending (game_id) values (?1)", gameId);
    }

    /** False when another transaction has removed it. */
    public boolean remove(long gameId) {
        return execute("delete from awaited_ending where game_id = ?1", gameId) == 1;
    }

    /** The games that are over, in the order that they ended. */
    public List<UUID> finished() {
        return rows(UUID.class, """
                select public_id from game
                where id = any(array(select game_id from awaited_ending)) and finished_at is not null
                order by finished_at""");
    }
}
