package dev.botyard.service.players;

import dev.botyard.platform.Columns;
import dev.botyard.platform.Sql;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

@Singleton
class PlayerRepository implements PanacheRepositoryBase<PlayerRow, Long> {
    private static final int MOST_TRIES = 100;

    record KeyHolder(Player player, boolean blocked) {}

    private final Sql sql;

    PlayerRepository(Sql sql) {
        this.sql = sql;
    }

    Optional<KeyHolder> withKeyHash(byte[] keyHash) {
        return sql.query(
                Sql.of("select id, public_id, name, blocked_at is not null from player where key_hash = ?", (Object)
                        keyHash),
                rows -> rows.next() ? Optional.of(keyHolder(new Columns(rows))) : Optional.empty());
    }

    private static KeyHolder keyHolder(Columns next) throws SQLException {
        return new KeyHolder(new Player(next.bigint(), next.uuid(), next.textOrNull()), next.flag());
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
        return !getEntityManager()
                .createNativeQuery(
                        "select id from player where id = ?1 and deleted_at is null and blocked_at is null for " + mode)
                .setParameter(1, player.rowId())
                .getResultList()
                .isEmpty();
    }

    /** Waits for each in the order of their ids, and returns those that it locked. The mode may skip locked rows. */
    List<Long> lockAll(Collection<Long> ids, String mode) {
        return getSession()
                .createNativeQuery("select id from player where id = any(?1) order by id for " + mode, Long.class)
                .setParameter(1, ids.toArray(Long[]::new))
                .getResultList();
    }

    /**
     * Takes the strongest lock on all, and never waits for one while it holds another. The check of any foreign key
     * conflicts with that lock, and such checks come in no order. False if they were never all free at once.
     */
    boolean lockAllAtOnce(List<Long> ids) {
        getEntityManager().createNativeQuery("savepoint before_players").executeUpdate();
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            List<Long> locked = lockAll(ids, "update skip locked");
            Optional<Long> busy =
                    ids.stream().filter(id -> !locked.contains(id)).min(Long::compare);
            if (busy.isEmpty()) {
                return true;
            }
            getEntityManager().createNativeQuery("rollback to before_players").executeUpdate();
            lockAll(List.of(busy.get()), "update");
        }
        return false;
    }

    Optional<Player> withPublicId(UUID id) {
        return find("publicId", id).singleResultOptional().map(PlayerRow::toPlayer);
    }
}
