package dev.botyard.service.play.store;

import dev.botyard.platform.db.Sql;
import dev.botyard.service.play.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Remembers a game's rows as they were read, and gives the statements that store what has changed since. */
public final class GameWriter {
    private static final String INSERT_MOVES = """
            insert into move (game_id, turn, seat, origin, score, program, script_id, error)
            select ?::bigint, * from unnest(?::int[], ?::int[], ?::text[], ?::int[], ?::text[], ?::bigint[], ?::text[])""";

    private static final String REPLACE_EDITOR_STATE =
            "update seat set editor_state = ? where game_id = ? and seat = ?";

    final StoredGame game;
    final Status statusAsRead;
    private final List<@Nullable Object> gameAsRead;
    private final List<List<@Nullable Object>> seatsAsRead;

    public GameWriter(StoredGame game) {
        this.game = game;
        this.statusAsRead = game.row.status;
        this.gameAsRead = GameRow.MAPPING.snapshot(game.row);
        this.seatsAsRead = game.seats.stream().map(SeatRow.MAPPING::snapshot).toList();
    }

    Sql.Pipeline changes() {
        Sql.Pipeline changes = new Sql.Pipeline();
        GameRow.MAPPING.updateIfChanged(changes, game.row, gameAsRead, game.row.id);
        for (SeatRow seat : game.seats) {
            SeatRow.MAPPING.updateIfChanged(changes, seat, seatsAsRead.get(seat.number()), game.row.id, seat.number());
            if (seat.editorStateReplaced) {
                changes.then(REPLACE_EDITOR_STATE, seat.newEditorState, game.row.id, seat.number());
            }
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
                    moves.stream().map(move -> move.scriptId).toArray(Long[]::new),
                    moves.stream().map(move -> move.error).toArray(String[]::new));
        }
        return changes;
    }
}
