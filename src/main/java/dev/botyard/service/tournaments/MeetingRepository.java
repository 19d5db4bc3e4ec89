package dev.botyard.service.tournaments;

import static java.util.Objects.requireNonNull;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Singleton
class MeetingRepository implements SqlRepository {
    private static final String SELECT = "select newer_id, older_id, wins, losses, ties from meeting ";

    record Meeting(long newer, long older, int wins, int losses, int ties) {
        Pairing pairing() {
            return new Pairing(newer, older);
        }

        WinLoss results() {
            return new WinLoss(wins, losses, ties);
        }
    }

    record OpponentRow(
            @Nullable String bot,
            @Nullable Long rowId,
            @Nullable UUID id,
            @Nullable String name,
            int wins,
            int losses,
            int ties) {
        Opponent toOpponent() {
            Player player = rowId == null ? null : new Player(rowId, requireNonNull(id), name);
            return new Opponent(bot, player, new WinLoss(wins, losses, ties));
        }
    }

    List<Meeting> all(Tournament tournament) {
        return rows(
                Meeting.class,
                SELECT + "join contender c on c.id = newer_id where tournament_id = ?1",
                tournament.id());
    }

    /** Of the meetings that are this contender's work, the one with the fewest games, unless all are over. */
    Optional<Meeting> next(Tournament tournament, long contenderId) {
        return firstRow(Meeting.class, SELECT + """
                where newer_id = ?1 and wins + losses + ties < ?2 order by wins + losses + ties, older_id limit 1""", contenderId, tournament.games());
    }

    /** The house bots come first. Blocked players are left out. */
    List<Opponent> opponentsOf(Tournament tournament, long playerRowId) {
        return rows(OpponentRow.class, """
                with own as (select id from contender where tournament_id = ?1 and player_id = ?2)
                select c.bot, p.id, p.public_id, p.name, wins, losses, ties
                from (select older_id as other, wins, losses, ties from meeting where newer_id = (select id from own)
                    union all select newer_id, losses, wins, ties from meeting where older_id = (select id from own)) m
                join contender c on c.id = m.other left join player p on p.id = c.player_id
                where blocked_at is null and deleted_at is null order by c.id""", tournament.id(), playerRowId).stream()
                .map(OpponentRow::toOpponent)
                .toList();
    }

    void add(List<Pairing> pairings) {
        forAll("insert into meeting (newer_id, older_id) select * from unnest(?1, ?2)", pairings);
    }

    void remove(List<Pairing> pairings) {
        forAll("delete from meeting where (newer_id, older_id) in (select * from unnest(?1, ?2))", pairings);
    }

    /** It does nothing if the meeting has been dropped, or begun again, since it was read. */
    void count(Meeting before, WinLoss more) {
        execute("""
                update meeting set wins = wins + ?4, losses = losses + ?5, ties = ties + ?6
                where newer_id = ?1 and older_id = ?2 and wins + losses + ties = ?3""", before.newer(), before.older(), before.results().games(), more.wins(), more.losses(), more.ties());
    }

    private void forAll(String sql, List<Pairing> pairings) {
        execute(
                sql,
                pairings.stream().map(Pairing::newer).toArray(Long[]::new),
                pairings.stream().map(Pairing::older).toArray(Long[]::new));
    }
}
