package dev.botyard.service.games;

import dev.botyard.platform.Sql;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a game's rows as they were read, and gives the statements that store what has changed since. An unchanged
 * position or draft is not sent, since either can be large.
 */
final class GameWriter {
    private static final String UPDATE_GAME = """
            update game set position = coalesce(?, position), status = ?, version = ?, revision = ?, turn = ?,
                played_turn = ?, touched_at = ?, started_at = ?, finished_at = ?, deadline = ?, expires_at = ?,
                wake_at = ?, wake_failures = ?, end_reason = ?, winner = ?,
                error_code = ?, error_detail = ?, error_line = ?, error_column = ?
            where id = ?""";

    private static final String UPDATE_SEAT = """
            update seat set draft = case when ? then ? else draft end,
                player_id = ?, reserved = ?, score = ?, draft_revision = ?, submission = ?
            where game_id = ? and seat = ?""";

    private static final String INSERT_MOVES = """
            insert into move (game_id, turn, seat, origin, score, program, script_id)
            select ?::bigint, * from unnest(?::int[], ?::int[], ?::text[], ?::int[], ?::text[], ?::bigint[])""";

    private final StoredGame game;
    private final String position;
    private final @Nullable Object[] gameAsRead;
    private final List<@Nullable String> drafts;
    private final List<@Nullable Object[]> seatsAsRead;

    GameWriter(StoredGame game) {
        this.game = game;
        this.position = game.row.position;
        this.gameAsRead = gameValues();
        this.drafts = game.seats.stream().map(seat -> seat.draft).toList();
        this.seatsAsRead = game.seats.stream().map(this::seatValues).toList();
    }

    Sql.Pipeline changes() {
        Sql.Pipeline changes = new Sql.Pipeline();
        addIfChanged(changes, UPDATE_GAME, gameAsRead, gameValues());
        for (SeatRow seat : game.seats) {
            addIfChanged(changes, UPDATE_SEAT, seatsAsRead.get(seat.number()), seatValues(seat));
        }
        List<MoveRow> moves = game.newMoves;
        if (!moves.isEmpty()) {
            changes.then(
                    INSERT_MOVES,
                    game.row.id,
                    moves.stream().mapToInt(move -> move.id.turn()).toArray(),
                    moves.stream().mapToInt(move -> move.id.seat()).toArray(),
                    moves.stream().map(move -> move.origin.name()).toArray(String[]::new),
                    moves.stream().mapToInt(move -> move.score).toArray(),
                    moves.stream().map(move -> move.program).toArray(String[]::new),
                    moves.stream().map(move -> move.scriptId).toArray(Long[]::new));
        }
        return changes;
    }

    private static void addIfChanged(
            Sql.Pipeline changes, String update, @Nullable Object[] asRead, @Nullable Object[] values) {
        if (!Arrays.equals(asRead, values)) {
            changes.then(update, values);
        }
    }

    private @Nullable Object[] gameValues() {
        GameRow row = game.row;
        GameRow.ScriptError error = row.error;
        return new @Nullable Object[] {
            row.position.equals(position) ? null : row.position,
            row.status,
            row.version,
            row.revision,
            row.turn,
            row.playedTurn,
            row.touchedAt,
            row.startedAt,
            row.finishedAt,
            row.deadline,
            row.expiresAt,
            row.wakeAt,
            row.wakeFailures,
            row.endReason,
            row.winner,
            error == null ? null : error.errorCode(),
            error == null ? null : error.errorDetail(),
            error == null ? null : error.errorLine(),
            error == null ? null : error.errorColumn(),
            row.id
        };
    }

    private @Nullable Object[] seatValues(SeatRow seat) {
        boolean newDraft = !Objects.equals(seat.draft, drafts.get(seat.number()));
        return new @Nullable Object[] {
            newDraft,
            newDraft ? seat.draft : null,
            seat.playerId,
            seat.reserved,
            seat.score,
            seat.draftRevision,
            seat.submission,
            game.row.id,
            seat.number()
        };
    }
}
