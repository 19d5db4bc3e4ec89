package dev.botyard.service.games;

import dev.botyard.platform.Columns;
import dev.botyard.platform.Sql;
import dev.botyard.service.players.Player;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The query for whole games, and its rows as games. Those belong to no session: {@link GameWriter} stores changes. */
final class GameLoader implements Sql.Reader<List<StoredGame>> {
    /** One statement, so that a read without the lock still sees one moment. {@code now()} would be from before a wait. */
    private static final String WHOLE_GAMES = """
            select g.id, s.seat, s.player_id, s.reserved, s.bot, s.score, s.draft, s.draft_revision, s.submission,
                p.public_id, p.name, clock_timestamp(),
                g.public_id, g.host_id, g.type, g.format, g.visibility, g.custom, g.competition, g.seed, g.first_turn,
                g.created_at, g.status, g.version, g.revision, g.turn, g.played_turn,
                case when s.seat = 0 then g.position end, g.touched_at, g.started_at, g.finished_at, g.deadline,
                g.expires_at, g.wake_at, g.wake_failures, g.end_reason, g.winner,
                g.error_code, g.error_detail, g.error_line, g.error_column
            from game g join seat s on s.game_id = g.id left join player p on p.id = s.player_id
            """;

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
            Columns next = new Columns(rows);
            SeatRow seat = seat(next);
            Player player = GameRepository.player(seat.playerId, next.uuidOrNull(), next.textOrNull());
            if (seat.number() == 0) {
                Instant now = next.time();
                games.add(open.apply(game(seat.id.gameId(), next), now));
            }
            games.get(games.size() - 1).addSeat(seat, player);
        }
        return games;
    }

    private static SeatRow seat(Columns next) throws SQLException {
        SeatRow seat = new SeatRow(next.bigint(), next.integer());
        seat.playerId = next.bigintOrNull();
        seat.reserved = next.flag();
        seat.bot = next.textOrNull();
        seat.score = next.integer();
        seat.draft = next.textOrNull();
        seat.draftRevision = next.bigintOrNull();
        seat.submission = next.textOrNull();
        return seat;
    }

    private static GameRow game(long id, Columns next) throws SQLException {
        GameRow row = new GameRow();
        row.id = id;
        row.publicId = next.uuid();
        row.hostId = next.bigint();
        row.type = next.text();
        row.format = next.integer();
        row.visibility = Visibility.valueOf(next.text());
        row.custom = next.flag();
        String competition = next.textOrNull();
        row.competition = competition == null ? null : Competition.valueOf(competition);
        row.seed = next.text();
        row.firstTurn = next.integer();
        row.createdAt = next.time();
        row.status = Status.valueOf(next.text());
        row.version = next.bigint();
        row.revision = next.bigint();
        row.turn = next.integer();
        row.playedTurn = next.integer();
        row.position = next.text();
        row.touchedAt = next.time();
        row.startedAt = next.timeOrNull();
        row.finishedAt = next.timeOrNull();
        row.deadline = next.timeOrNull();
        row.expiresAt = next.timeOrNull();
        row.wakeAt = next.timeOrNull();
        row.wakeFailures = next.integer();
        row.endReason = next.textOrNull();
        row.winner = next.integerOrNull();
        String errorCode = next.textOrNull();
        row.error = errorCode == null
                ? null
                : new GameRow.ScriptError(errorCode, next.text(), next.integer(), next.integer());
        return row;
    }
}
