package dev.botyard.service.players;

import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Marks accounts as closed, and keeps the list of those that still need cleaning up after. */
@Singleton
class ClosureRepository {
    /** @param mark changes when the account is closed or claimed again */
    record Claimed(AccountClosed closure, String mark) {}

    /** Long enough for the requests that had already shown their key to finish. */
    private static final String SECOND_PASS = "clock_timestamp() + interval '15 seconds'";

    private final EntityManager entities;

    ClosureRepository(EntityManager entities) {
        this.entities = entities;
    }

    void delete(Player player) {
        change(player, "name = null, key_hash = null, deleted_at = clock_timestamp(), clean_up_at = " + SECOND_PASS);
    }

    void block(Player player) {
        change(player, "blocked_at = coalesce(blocked_at, clock_timestamp()), clean_up_at = " + SECOND_PASS);
    }

    void unblock(Player player) {
        change(player, "blocked_at = null, clean_up_at = null");
    }

    /** Puts the account off for a minute, so that it comes due again if this instance dies. */
    Optional<Claimed> claimDue() {
        List<?> rows = entities.createNativeQuery("""
                with due as (
                    select id from player where clean_up_at <= now()
                    order by clean_up_at limit 1 for no key update skip locked)
                update player set clean_up_at = now() + interval '1 minute' from due where player.id = due.id
                returning player.id, public_id, name, deleted_at is not null, cast(clean_up_at as text)""").getResultList();
        return rows.stream()
                .map(Object[].class::cast)
                .findFirst()
                .map(row -> new Claimed(
                        new AccountClosed(new Player((Long) row[0], (UUID) row[1], (String) row[2]), (Boolean) row[3]),
                        (String) row[4]));
    }

    void finish(Claimed claimed) {
        entities.createNativeQuery(
                        "update player set clean_up_at = null where id = ?1 and clean_up_at = cast(?2 as timestamptz)")
                .setParameter(1, claimed.closure().player().rowId())
                .setParameter(2, claimed.mark())
                .executeUpdate();
    }

    /** The strongest lock, which waits for every transaction that {@link Players#holdOpen holds the account open}. */
    private void change(Player player, String assignments) {
        entities.createNativeQuery("update player set " + assignments
                        + " where id = (select id from player where id = ?1 and deleted_at is null for update)")
                .setParameter(1, player.rowId())
                .executeUpdate();
    }
}
