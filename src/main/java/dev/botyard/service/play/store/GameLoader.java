package dev.botyard.service.play.store;

import dev.botyard.platform.db.RowMapping;
import dev.botyard.platform.db.Sql;
import dev.botyard.service.players.Player;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The query for whole games, and its rows as games. Those belong to no session: {@link GameWriter} stores changes. */
final class GameLoader implements Sql.Reader<List<StoredGame>> {
    /** One statement, so that a read without the lock still sees one moment. {@code now()} would be from before a wait. */
    private static final String WHOLE_GAMES = """
            select g.id, s.seat, p.public_id, p.name, clock_timestamp(), %s, %s
            from game g join seat s on s.game_id = g.id left join player p on p.id = s.player_id
            """.formatted(
                    columns("s.", SeatRow.MAPPING),
                    // The position comes with the first seat only, since it can be large.
                    columns("g.", GameRow.MAPPING).replace("g.position", "case when s.seat = 0 then g.position end"));

    private static final int FIRST_SEAT_COLUMN = 6;
    private static final int FIRST_GAME_COLUMN =
            FIRST_SEAT_COLUMN + SeatRow.MAPPING.columns().size();

    static final String ONE = WHOLE_GAMES + "where g.public_id = ? order by s.seat";
    static final String MANY = WHOLE_GAMES + "where g.public_id = any(?) order by g.id, s.seat";

    private final BiFunction<GameRow, Instant, StoredGame> open;

    GameLoader(BiFunction<GameRow, Instant, StoredGame> open) {
        this.open = open;
    }

    @Override
    public List<StoredGame> read(ResultSet rows) throws SQLException {
        List<StoredGame> games = new ArrayList<>();
        while (rows.next()) {
            long id = rows.getLong(1);
            SeatRow seat = SeatRow.MAPPING.read(new SeatRow(id, rows.getInt(2)), rows, FIRST_SEAT_COLUMN);
            Player player = GameRepository.player(seat.playerId, rows.getObject(3, UUID.class), rows.getString(4));
            if (seat.number() == 0) {
                GameRow game = GameRow.MAPPING.read(new GameRow(), rows, FIRST_GAME_COLUMN);
                game.id = id;
                games.add(
                        open.apply(game, rows.getObject(5, OffsetDateTime.class).toInstant()));
            }
            games.get(games.size() - 1).addSeat(seat, player);
        }
        return games;
    }

    private static String columns(String prefix, RowMapping<?> mapping) {
        return mapping.columns().stream().map(prefix::concat).collect(Collectors.joining(", "));
    }
}
