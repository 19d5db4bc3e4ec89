package dev.botyard.service.play.watching;

import dev.botyard.platform.db.SqlRepository;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** Finds the seats that wait for their players. */
@Singleton
class InboxRepository implements SqlRepository {
    /** Also takes the finished games that it meets out of the index, so that each is passed over only once. */
    private static final String SUMMONSES = """
            with held as materialized (
                select s.player_id, s.game_id, s.seat, s.reserved, s.submission is null and not s.autoplay as unsent,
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

    /** One seat's move or invitation. Its text feeds an inbox's mark, which clients keep across an upgrade. */
    record Summons(UUID game, String type, int turn, int seat, boolean invitation) {}

    record Row(long player, UUID game, String type, int turn, int seat, boolean invitation) {
        Summons summons() {
            return new Summons(game, type, turn, seat, invitation);
        }
    }

    /** The most urgent first, by player. A player whom nothing waits for is left out. */
    Map<Long, List<Summons>> summonsesOf(Collection<Long> players) {
        return rows(Row.class, SUMMONSES, (Object) players.toArray(Long[]::new)).stream()
                .collect(Collectors.groupingBy(Row::player, Collectors.mapping(Row::summons, Collectors.toList())));
    }
}
