package dev.botyard.faults;

import dev.botyard.engine.Ending;
import dev.botyard.faults.Told.Slot;
import dev.botyard.games.escape.EscapeCodec;
import dev.botyard.games.mining.MiningCodec;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.Origin;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;

/**
 * One game as the tables hold it, read with plain SQL rather than by the code under test.
 *
 * @param ending null unless the game is finished
 * @param seconds from its start to its end
 */
record Stored(
        GameCodec codec,
        String seed,
        String start,
        String position,
        long version,
        int playedTurn,
        Ending ending,
        double seconds,
        Map<Integer, Integer> scores,
        Map<Slot, Move> moves) {
    /** @param brought the script, or else the program that was played */
    record Move(Origin origin, String brought, String played, int score) {}

    /** By public id. */
    static Map<String, Stored> readAll(Connection connection) throws SQLException {
        Map<String, Stored> games = new HashMap<>();
        try (Statement statement = connection.createStatement()) {
            ResultSet row = statement.executeQuery("""
                    select g.*, c.position as start, extract(epoch from finished_at - started_at) as seconds
                    from game g join checkpoint c on c.game_id = g.id and c.turn = g.first_turn""");
            while (row.next()) {
                games.put(row.getString("public_id"), game(row));
            }
            row = statement.executeQuery("select public_id, seat.seat, score from seat join game on id = game_id");
            while (row.next()) {
                games.get(row.getString(1)).scores().put(row.getInt(2), row.getInt(3));
            }
            row = statement.executeQuery("""
                    select public_id, m.turn, m.seat, origin, coalesce(s.program, m.program), m.program, score
                    from move m join game g on g.id = m.game_id left join script s on s.id = m.script_id""");
            while (row.next()) {
                Move move =
                        new Move(Origin.valueOf(row.getString(4)), row.getString(5), row.getString(6), row.getInt(7));
                games.get(row.getString(1)).moves().put(new Slot(row.getInt(2), row.getInt(3)), move);
            }
        }
        return games;
    }

    /** The endings of the games in which an app's player sits, by public id. */
    static Map<String, Ending> endingsForApps(Connection connection) throws SQLException {
        Map<String, Ending> endings = new HashMap<>();
        try (Statement statement = connection.createStatement()) {
            ResultSet row = statement.executeQuery(
                    "select * from game where id in (select game_id from seat join managed_player using (player_id))");
            while (row.next()) {
                endings.put(row.getString("public_id"), ending(row));
            }
        }
        return endings;
    }

    private static Ending ending(ResultSet game) throws SQLException {
        return game.getString("status").equals("FINISHED")
                ? new Ending(game.getString("end_reason"), game.getObject("winner", Integer.class), null)
                : null;
    }

    private static Stored game(ResultSet row) throws SQLException {
        return new Stored(
                row.getString("type").equals("mining") ? new MiningCodec() : new EscapeCodec(),
                row.getString("seed"),
                row.getString("start"),
                row.getString("position"),
                row.getLong("version"),
                row.getInt("played_turn"),
                ending(row),
                row.getDouble("seconds"),
                new HashMap<>(),
                new HashMap<>());
    }
}
