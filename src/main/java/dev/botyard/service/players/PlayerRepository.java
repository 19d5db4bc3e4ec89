package dev.botyard.service.players;

import dev.botyard.platform.db.Sql;
import dev.botyard.platform.db.SqlRepository;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

@Singleton
class PlayerRepository implements PanacheRepositoryBase<PlayerRow, Long>, SqlRepository {
    private static final int MOST_TRIES = 100;

    /** A token of a closed manager's player is as dead as the manager's own. */
    private static final String WITH_TOKEN = """
            select t.hash, p.id, p.public_id, p.name, p.app,
                coalesce(p.blocked_at, manager.blocked_at) is not null as blocked
            from token t join player p on p.id = t.player_id
                left join managed_player m on m.player_id = p.id left join player manager on manager.id = m.manager_id
            where t.hash = any(?) and (t.expires_at is null or t.expires_at > clock_timestamp())
                and p.deleted_at is null and manager.deleted_at is null""";

    private static final String WITH_KEY = """
            select key_hash as hash, id, public_id, name, app, blocked_at is not null as blocked
            from player where key_hash = any(?)""";

    record KeyHolder(Player player, boolean blocked) {}

    private final Sql sql;

    PlayerRepository(Sql sql) {
        this.sql = sql;
    }

    Map<ByteBuffer, KeyHolder> holdersOfKeys(Set<ByteBuffer> hashes) {
        return holders(WITH_KEY, hashes);
    }

    Map<ByteBuffer, KeyHolder> holdersOfTokens(Set<ByteBuffer> hashes) {
        return holders(WITH_TOKEN, hashes);
    }

    private Map<ByteBuffer, KeyHolder> holders(String query, Set<ByteBuffer> hashes) {
        Object wanted = hashes.stream().map(ByteBuffer::array).toArray(byte[][]::new);
        return sql.query(Sql.of(query, wanted), rows -> {
            Map<ByteBuffer, KeyHolder> holders = new HashMap<>();
            while (rows.next()) {
                holders.put(ByteBuffer.wrap(rows.getBytes("hash")), keyHolder(rows));
            }
            return holders;
        });
    }

    private static KeyHolder keyHolder(ResultSet row) throws SQLException {
        Player player = new Player(
                row.getLong("id"),
                row.getObject("public_id", UUID.class),
                row.getString("name"),
                row.getBoolean("app"));
        return new KeyHolder(player, row.getBoolean("blocked"));
    }

    /** False when the old key is no longer the player's. */
    boolean replaceKeyHash(Player player, byte[] oldHash, byte[] newHash) {
        return update("keyHash = ?1 where id = ?2 and keyHash = ?3", newHash, player.rowId(), oldHash) == 1;
    }

    /** False when the account is deleted. */
    boolean rename(Player player, String name) {
        return update("name = ?1 where id = ?2 and deletedAt is null", name, player.rowId()) == 1;
    }

    /** False when the account is deleted or blocked. The mode is one of PostgreSQL's row locks. */
    boolean lockOpen(Player player, String mode) {
        return !rows(
                        Long.class,
                        "select id from player where id = ?1 and deleted_at is null and blocked_at is null for " + mode,
                        player.rowId())
                .isEmpty();
    }

    /** Waits for each in the order of their ids, and returns those that it locked. The mode may skip locked rows. */
    List<Long> lockAll(Collection<Long> ids, String mode) {
        return rows(Long.class, "select id from player where id = any(?1) order by id for " + mode, (Object)
                ids.toArray(Long[]::new));
    }

    /**
     * Takes the strongest lock on all, and never waits for one while it holds another. The check of any foreign key
     * conflicts with that lock, and such checks come in no order. False if they were never all free at once.
     */
    boolean lockAllAtOnce(List<Long> ids) {
        execute("savepoint before_players");
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            List<Long> locked = lockAll(ids, "update skip locked");
            Optional<Long> busy =
                    ids.stream().filter(id -> !locked.contains(id)).min(Long::compare);
            if (busy.isEmpty()) {
                return true;
            }
            execute("rollback to before_players");
            lockAll(List.of(busy.get()), "update");
        }
        return false;
    }

    Optional<Player> withPublicId(UUID id) {
        return find("publicId", id).singleResultOptional().map(PlayerRow::toPlayer);
    }
}
