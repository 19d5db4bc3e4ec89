package dev.botyard.service.players;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Marks accounts as closed, and keeps the list of those that still need cleaning up after. */
@Singleton
class ClosureRepository implements SqlRepository {
    /** @param mark changes when the account is closed or claimed again */
    record Claimed(long rowId, UUID id, @Nullable String name, boolean deleted, String mark) {
        AccountClosed closure() {
            return new AccountClosed(new Player(rowId, id, name), deleted);
        }
    }

    /** Long enough for the requests that had already shown their key to finish. */
    private static final String SECOND_PASS = "clock_timestamp() + interval '15 seconds'";

    private static final String DELETED =
            "name = null, key_hash = null, deleted_at = clock_timestamp(), clean_up_at = " + SECOND_PASS;

    void delete(Player player) {
        change(player, DELETED);
        execute("delete from managed_player where player_id = ?1", player.rowId());
    }

    void deleteLocked(List<Player> players) {
        Object ids = players.stream().map(Player::rowId).toArray(Long[]::new);
        execute("update player set " + DELETED + " where id = any(?1) and deleted_at is null", ids);
        execute("delete from managed_player where player_id = any(?1)", ids);
    }

    /** Deletes some of a manager's players, with no wait for a lock. */
    void deleteManaged(Player manager, int most) {
        execute("""
                with closed as (
                    update player set %s where id in (
                        select id from player join managed_player on player_id = id
                        where manager_id = ?1 limit ?2 for update of player skip locked)
                    returning id)
                delete from managed_player where player_id in (table closed)""".formatted(DELETED), manager.rowId(), most);
    }

    void block(Player player) {
        change(player, "blocked_at = coalesce(blocked_at, clock_timestamp()), clean_up_at = " + SECOND_PASS);
    }

    void unblock(Player player) {
        change(player, "blocked_at = null, clean_up_at = null");
    }

    /** Puts the account off for a minute, so that it comes due again if this instance dies. */
    Optional<Claimed> claimDue() {
        return firstRow(Claimed.class, """
                with due as (
                    select id from player where clean_up_at <= now()
                    order by clean_up_at limit 1 for no key update skip locked)
                update player set clean_up_at = now() + interval '1 minute' from due where player.id = due.id
                returning player.id, public_id, name, deleted_at is not null, cast(clean_up_at as text)""");
    }

    void finish(Claimed claimed) {
        execute(
                "update player set clean_up_at = null where id = ?1 and clean_up_at = cast(?2 as timestamptz)",
                claimed.rowId(),
                claimed.mark());
    }

    /** The strongest lock, which waits for every transaction that {@link Players#holdOpen holds the account open}. */
    private void change(Player player, String assignments) {
        execute(
                "update player set " + assignments
                        + " where id = (select id from player where id = ?1 and deleted_at is null for update)",
                player.rowId());
    }
}
