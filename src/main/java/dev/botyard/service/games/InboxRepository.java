package dev.botyard.service.games;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.hibernate.Session;

/** Finds the seats that wait for their players. */
@Singleton
class InboxRepository {
    /** Also takes the finished games that it meets out of the index, so that each is passed over only once. */
    private static final String SUMMONSES = """
            with held as materialized (
                select s.player_id, s.game_id, s.seat, s.reserved, s.submission is null as unsent,
                    g.public_id, g.type, g.status, g.turn, g.deadline
                from seat s join game g on g.id = s.game_id
                where s.player_id = any(?1) and s.in_play),
            cleared as (
                update seat set in_play = false where (game_id, seat) in (
                    select s.game_id, s.seat from seat s join held using (game_id, seat)
                    where held.status = 'FINISHED' limit 1000 for no key update of s skip locked))
            select player_id, public_id, type, turn, seat, reserved from held
            where status = 'ACTIVE' and unsent or status = 'WAITING' and reserved
            order by deadline nulls last, game_id desc, seat""";

    /** One seat's move or invitation. */
    record Summons(UUID game, String type, int turn, int seat, boolean invitation) {}

    private final Session session;

    InboxRepository(Session session) {
        this.session = session;
    }

    /** The most urgent first, by player. A player whom nothing waits for is left out. */
    Map<Long, List<Summons>> summonsesOf(Collection<Long> players) {
        return session
                .createNativeQuery(SUMMONSES, Object[].class)
                .setParameter(1, players.toArray(Long[]::new))
                .getResultList()
                .stream()
                .collect(Collectors.groupingBy(
                        row -> (Long) row[0], Collectors.mapping(InboxRepository::summons, Collectors.toList())));
    }

    private static Summons summons(Object[] row) {
        return new Summons((UUID) row[1], (String) row[2], (Integer) row[3], (Integer) row[4], (Boolean) row[5]);
    }
}
