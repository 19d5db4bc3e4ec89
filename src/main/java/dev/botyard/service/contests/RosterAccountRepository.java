package dev.botyard.service.contests;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** The rows of {@code roster_account}: accounts that rosters made, once the entrants that say so are gone. */
@Singleton
public class RosterAccountRepository implements SqlRepository {
    /** Any entrant, and the organiser, may have their account from an earlier roster. */
    private static final String NOTE = """
            insert into roster_account (player_id, key_hash, left_at)
            select p.id, p.key_hash, coalesce(cast(?3 as timestamptz), now())
            from (select player_id, key_hash from entrant where id = any(?1) union all select ?2, null) leaving
                join player p on p.id = leaving.player_id left join roster_account known on known.player_id = p.id
            where p.key_hash in (leaving.key_hash, known.key_hash) order by p.id
            on conflict (player_id) do update set left_at = greatest(roster_account.left_at, excluded.left_at)""";

    private static final String UNUSED = """
            r.left_at < %1$s
            and not exists (select from entrant where player_id = p.id)
            and not exists (select from contest where organiser_id = p.id)
            and not exists (select from school_class where teacher_id = p.id)
            and not exists (select from evaluation where player_id = p.id)
            and not exists (select from ticket where player_id = p.id and expires_at >= %1$s)
            and not exists (select from game where host_id = p.id and status <> 'FINISHED')
            and not exists (select from seat join game on game.id = game_id
                where player_id = p.id and (finished_at is null or finished_at >= %1$s))
            """.formatted("now() - ?1 * interval '1 second'");

    private static final String LOCK_UNUSED = """
            select p.id from roster_account r join player p on p.id = r.player_id where %s
            order by p.id limit ?2 for update skip locked""".formatted(UNUSED);

    /** It asks again, since an account may have come into use just before its lock was taken. */
    private static final String TAKE = """
            with taken as (
                delete from roster_account r using player p where p.id = r.player_id and p.id = any(?2) and %s
                returning p.id, p.public_id, p.name, r.key_hash = p.key_hash as has_roster_key)
            select id, public_id, name from taken where has_roster_key
                and not exists (select from game_rating where player_id = taken.id)""".formatted(UNUSED);

    /** Call it before the entrants' rows change. */
    public void noteLeaving(ContestRow contest, List<EntrantRow> leaving) {
        execute(
                NOTE,
                leaving.stream().map(entrant -> entrant.id).toArray(Long[]::new),
                contest.organiserId,
                contest.finishedAt);
    }

    /** The ids of players who have not been in use for this long. It waits for no lock. */
    List<Long> lockUnused(Duration age, int most) {
        return rows(Long.class, LOCK_UNUSED, age.toSeconds(), most);
    }

    /**
     * Forgets those that are still unused, and returns the ones to delete. A key of their own or a place on a
     * leaderboard makes an account its holder's for good.
     */
    List<Player> take(List<Long> locked, Duration age, List<String> scriptBoards) {
        String unlisted = scriptBoards.stream()
                .map(board -> " and not exists (select from " + board + "_entry where player_id = taken.id)")
                .collect(Collectors.joining());
        return rows(Player.class, TAKE + unlisted, age.toSeconds(), locked.toArray(Long[]::new));
    }
}
