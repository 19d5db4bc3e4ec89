package dev.botyard.service.matchmaking;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import dev.botyard.service.ratings.Rating;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The rows of {@code ticket}, on the database's clock. */
@Singleton
class TicketRepository implements SqlRepository {
    private static final String EXPIRY = "clock_timestamp() + interval '30 seconds'";

    record Waiter(
            long ticket, long rowId, UUID id, String name, double rating, double secondsWaited, double secondsSilent) {}

    /** One lock for the whole queue, held until commit by whoever adds, pairs or removes a ticket. */
    void lockQueue() {
        rows(Boolean.class, "select true from pg_advisory_xact_lock(hashtext('botyard.tickets'))");
    }

    Optional<Ticket> of(Player player) {
        return firstRow(Ticket.class, """
                select t.id, t.type, t.created_at, t.expires_at, g.public_id,
                            case when t.game is null then t.expires_at > clock_timestamp()
                                else g.status is not distinct from 'ACTIVE' end
                        from ticket t left join game g on g.public_id = t.game where t.player_id = ?1""", player.rowId());
    }

    /** Gives the player a new ticket in place of any other, and returns its id. */
    long issue(Player player, String type) {
        return row(
                Long.class,
                "insert into ticket (player_id, type, created_at, expires_at) values (?1, ?2, clock_timestamp(), "
                        + EXPIRY
                        + ") on conflict (player_id) do update set id = excluded.id, type = excluded.type, game = null,"
                        + " created_at = excluded.created_at, expires_at = excluded.expires_at returning id",
                player.rowId(),
                type);
    }

    void noteAsking(long id, boolean whilePresent) {
        execute("update ticket set asked_at = case when ?2 then clock_timestamp() end where id = ?1", id, whilePresent);
    }

    void renew(long id) {
        execute("update ticket set expires_at = " + EXPIRY + " where id = ?1 and game is null", id);
    }

    /** Renews those that were last renewed some seconds ago. It waits for no row, so it needs no place in the lock order. */
    void keepAlive(Collection<Long> ids) {
        execute(
                "update ticket set expires_at = " + EXPIRY + " where id in (select id from ticket where id = any(?1)"
                        + " and game is null and expires_at < " + EXPIRY + " - interval '3 seconds'"
                        + " for no key update skip locked)",
                (Object) ids.toArray(Long[]::new));
    }

    /** Who may be paired now, the longest waiting first. */
    List<Pairing.Seeker> seekers(String type) {
        return seekers(type, "");
    }

    /**
     * As {@link #seekers(String)}, and holds their accounts open. One that is being changed is left for the next look, so the
     * queue waits for no second player and needs no order among them.
     */
    List<Pairing.Seeker> holdSeekers(String type) {
        return seekers(type, " for key share of p skip locked");
    }

    private List<Pairing.Seeker> seekers(String type, String lock) {
        return rows(Waiter.class, """
                        select t.id, p.id as player_id, p.public_id, p.name, coalesce(r.rating, ?1),
                            date_part('epoch', statement_timestamp() - t.created_at),
                            coalesce(date_part('epoch', statement_timestamp() - t.asked_at), 0)
                        from ticket t join player p on p.id = t.player_id left join game_rating r on r.player_id = p.id and r.type = t.type
                        where t.type = ?2 and t.game is null and t.expires_at > statement_timestamp()
                            and p.deleted_at is null and p.blocked_at is null
                        order by t.created_at, t.id""" + lock, Rating.START.value(), type).stream()
                .map(row -> new Pairing.Seeker(
                        row.ticket(),
                        new Player(row.rowId(), row.id(), row.name()),
                        row.rating(),
                        row.secondsWaited(),
                        row.secondsSilent()))
                .toList();
    }

    void assign(long id, UUID game) {
        execute("update ticket set game = ?2 where id = ?1", id, game);
    }

    void remove(long id) {
        execute("delete from ticket where id = ?1", id);
    }
}
