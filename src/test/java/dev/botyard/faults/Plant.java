package dev.botyard.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.faults.Finding.Kind;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;

/**
 * Damage that a faulty service could leave behind, to show that the checker sees it.
 *
 * @param sql changes the game called {@code victim}, and changes no row if that game does not lend itself to it
 */
record Plant(Kind kind, Format format, String sql) {
    private static final String FIRST_TURN = " where game_id = (table victim) and turn = 1 and seat = 0";
    private static final String GAME = " where id = (table victim)";

    static final List<Plant> ALL = List.of(
            new Plant(Kind.LOST_GAME, Format.DUEL, "delete from game" + GAME),
            new Plant(Kind.DOUBLED_GAME, Format.DUEL, "update game set public_id = gen_random_uuid()" + GAME),
            new Plant(Kind.LOST_SUBMISSION, Format.DUEL, "update move set origin = 'NONE'" + FIRST_TURN),
            new Plant(Kind.LOST_SUBMISSION, Format.DUEL, "update move set program = '{\"blocks\": []}'" + FIRST_TURN),
            new Plant(
                    Kind.REFUSED_YET_PLAYED,
                    Format.UNATTENDED_DUEL,
                    "update move set origin = 'SUBMITTED'" + FIRST_TURN),
            new Plant(
                    Kind.LOST_DRAFT,
                    Format.BOT_DUEL,
                    "update move set origin = 'NONE' where game_id = (table victim) and origin = 'DRAFT'"),
            new Plant(Kind.DOUBLED_TURN, Format.DUEL, """
                    insert into move (game_id, turn, seat, score, origin, program)
                    select game_id, played_turn + 1, seat, score, 'NONE', program
                    from move join game on id = game_id and move.turn = played_turn""" + GAME),
            new Plant(Kind.DOUBLED_TURN, Format.DUEL, "update game set played_turn = played_turn + 1" + GAME),
            new Plant(
                    Kind.DOUBLED_TURN,
                    Format.UNATTENDED_DUEL,
                    "update game set finished_at = started_at + (played_turn - 1) * interval '1 second'" + GAME),
            new Plant(
                    Kind.SKIPPED_TURN,
                    Format.UNATTENDED_DUEL,
                    "delete from move where game_id = (table victim) and turn = 2"),
            new Plant(Kind.WRONG_REPLAY, Format.UNATTENDED_DUEL, "update move set score = score + 5" + FIRST_TURN),
            new Plant(
                    Kind.WRONG_REPLAY,
                    Format.ESCAPE,
                    "update game set position = jsonb_set(position::jsonb, '{variables,runs}', '99')::text" + GAME),
            new Plant(
                    Kind.WRONG_RESULT,
                    Format.UNATTENDED_DUEL,
                    "update game set winner = coalesce(1 - winner, 0)" + GAME),
            new Plant(
                    Kind.WRONG_RESULT,
                    Format.ESCAPE,
                    "update seat set score = score + 1 where game_id = (table victim)"),
            new Plant(Kind.UNTRUE_SNAPSHOT, Format.DUEL, "update game set version = version - 1" + GAME),
            new Plant(Kind.UNTRUE_STREAM, Format.ESCAPE, "update game set played_turn = played_turn + 1" + GAME),
            new Plant(Kind.STUCK_GAME, Format.UNATTENDED_DUEL, "update game set status = 'ACTIVE'" + GAME));

    /** Gives the checker's findings with the damage in place, and then undoes it. */
    List<Finding> findingsIn(List<Told> games, Connection database) throws SQLException {
        database.setAutoCommit(false);
        try (PreparedStatement damage =
                database.prepareStatement("with victim as (select id from game where public_id = ?::uuid) " + sql)) {
            boolean planted = false;
            for (Told game : games) {
                if (!planted && game.format() == format) {
                    damage.setString(1, game.id());
                    planted = damage.executeUpdate() > 0;
                }
            }
            assertThat(planted).as("%s found a game", this).isTrue();
            return Checker.check(games, database);
        } finally {
            database.rollback();
        }
    }
}
