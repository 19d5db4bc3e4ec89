package dev.botyard.service.games;

import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.UUID;

/** Hands the games whose time has come to the clocks of all instances. */
@Singleton
class WakeUpRepository {
    private static final int MOST_FAILURES = 5;

    private final EntityManager entities;

    WakeUpRepository(EntityManager entities) {
        this.entities = entities;
    }

    /**
     * Claims due games by putting off their wake-up, so they come due again if this instance dies. A second claim does
     * no harm: whoever holds the game's lock sees whether the deadline still stands.
     */
    List<UUID> claim(int most) {
        // Given a result class, Hibernate would plan this query anew each time.
        List<?> ids = entities.createNativeQuery("""
                with due as (
                    select id from game where wake_at <= now() order by wake_at limit ?1 for no key update skip locked)
                update game set wake_at = now() + interval '2 seconds' from due where game.id = due.id
                returning public_id""").setParameter(1, most).getResultList();
        return ids.stream().map(UUID.class::cast).toList();
    }

    /** Waits longer after each failure, and parks the game after the fifth. A player's next change wakes it again. */
    void backOff(UUID id) {
        entities.createNativeQuery("""
                update game set wake_failures = wake_failures + 1,
                    wake_at = case when wake_failures + 1 < ?2 then now() + interval '2 seconds' * 4 ^ wake_failures end
                where public_id = ?1 and status <> 'FINISHED'""")
                .setParameter(1, id)
                .setParameter(2, MOST_FAILURES)
                .executeUpdate();
    }
}
