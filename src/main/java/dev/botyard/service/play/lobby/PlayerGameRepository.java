package dev.botyard.service.play.lobby;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** The queries over all of one player's games. */
@Singleton
class PlayerGameRepository implements SqlRepository {
    /** Games that the server paired do not count. */
    long countOpen(Player host) {
        return row(
                Long.class,
                "select count(*) from game where host_id = ?1 and status <> 'FINISHED' and competition is null",
                host.rowId());
    }

    /** The unfinished games that the player hosts, sits in or is invited to. */
    List<UUID> unfinished(Player player) {
        return rows(UUID.class, """
                select public_id from game where status <> 'FINISHED' and host_id = ?1
                union select public_id from game join seat on game_id = id
                where status <> 'FINISHED' and player_id = ?1""", player.rowId());
    }

    /** The row ids of everyone who hosted or sat in a game in which the player has a seat. */
    List<Long> companions(Player player) {
        return rows(Long.class, """
                select host_id from game join seat on game_id = id where player_id = ?1
                union select other.player_id from seat own join seat other using (game_id)
                where own.player_id = ?1 and other.player_id is not null""", player.rowId());
    }

    /** Removes finished games that the player had alone, and with them their moves and scripts. */
    int deleteSolo(Player player, int most) {
        return execute("""
                delete from game where id in (
                    select id from game join seat own on own.game_id = id
                    where own.player_id = ?1 and not own.reserved and status = 'FINISHED'
                        and not exists (select from seat other where other.game_id = id and other.seat > 0)
                    order by id limit ?2 for update of game)""", player.rowId(), most);
    }

    /** The games in which a script has played for the player. */
    List<UUID> scripted(Player player) {
        return rows(UUID.class, """
                select distinct public_id from game join seat s on s.game_id = id
                where player_id = ?1 and exists (
                    select from move m where m.game_id = s.game_id and m.seat = s.seat and script_id is not null)""", player.rowId());
    }

    /** Erases the metadata of some of the games that the account created, and returns of how many. */
    int eraseMetadata(Player host, int most) {
        return execute("""
                with erased as (
                    delete from game_metadata
                    where game_id in (select game_id from game_metadata where host_id = ?1 limit ?2) returning game_id)
                update game set metadata = null where id in (table erased)""", host.rowId(), most);
    }

    /** Erases what the player wrote and never played. */
    void eraseDrafts(Player player) {
        execute("""
                update seat set autoplay = false, draft = null, draft_revision = null, submission = null,
                                editor_state = null, editor_state_bytes = null
                where player_id = ?1 and (draft is not null or submission is not null or editor_state is not null)""", player.rowId());
    }
}
