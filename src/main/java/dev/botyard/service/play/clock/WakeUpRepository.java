package dev.botyard.service.play.clock;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/** Hands the games whose time has come to the clocks of all instances. */
@Singleton
class WakeUpRepository implements SqlRepository {
    private static final int MOST_FAILURES = 5;

    /**
     * Claims due games by putting off their wake-up, so they come due again if this instance dies. A second claim does
     * no harm: whoever holds the game's lock sees whether the deadline still stands.
     */
    List<UUID> claim(int most) {
        return rows(UUID.class, """
                with due as (
                    select id from game where wake_at <= now() order by wake_at limit ?1 for no key update skip locked)
                update game set wake_at = now() + interval '2 seconds' from due where game.id = due.id
                returning public_id""", most);
    }

    /** Waits longer after each failure, and parks the game after the fifth. A player's next change wakes it again. */
    void backOff(UUID id) {
        execute("""
                update game set wake_failures = wake_failures + 1,
                    wake_at = case when wake_failures + 1 < ?2 then now() + interval '2 seconds' * 4 ^ wake_failures end
                where public_id = ?1 and status <> 'FINISHED'""", id, MOST_FAILURES);
    }

    /** Wakes the parked rated and contest games, which others wait for. One more failure parks them again. */
    void retryCompetitive() {
        execute("""
                update game set wake_at = now() where id in (
                    select id from game
                    where id = any(array(select game_id from awaited_ending)) and status = 'ACTIVE' and wake_at is null
                    for no key update skip locked)""");
    }

    /** Whether the clock keeps failing at any of these games. */
    boolean anyParked(Collection<UUID> ids) {
        return row(
                Boolean.class,
                "select exists (select from game where public_id = any(?1) and wake_failures >= ?2)",
                ids.toArray(UUID[]::new),
                MOST_FAILURES);
    }

    /** The unfinished games, those that the clock has given up on, and how late the most overdue of the others is. */
    record Backlog(double open, double parked, double overdueSeconds) {}

    Backlog backlog() {
        return row(Backlog.class, """
                select count(*)::float8 as open, (count(*) filter (where wake_at is null))::float8 as parked,
                    greatest(0, extract(epoch from now() - min(deadline) filter (where wake_at is not null)))::float8
                        as overdue
                from game where status in ('WAITING', 'ACTIVE')""");
    }
}
