package dev.botyard.games.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.escape.EscapePosition;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.EscapeSetup;
import dev.botyard.http.adapter.Members;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code escape} member of a request: a snapshot's shape, so its sensors and operations are taken and ignored. */
public record EscapeRequest(
        @Nullable Map<String, Object> rules,
        @Nullable Integer level,
        @Nullable Integer score,
        @Nullable CellRequest player,
        @Nullable CellRequest stairs,
        @Nullable List<CellRequest> robots,
        @Nullable List<CellRequest> heaps,
        @Nullable Map<String, Long> sensors,
        @Nullable Map<String, Long> variables,
        @Nullable Map<String, String> arrays,
        @Nullable Long operationsUsed) {

    public record CellRequest(@Nullable Integer x, @Nullable Integer y) {
        static CellRequest of(Cell cell) {
            return new CellRequest(cell.x(), cell.y());
        }

        Cell read() {
            return Members.cell(x, y);
        }
    }

    static final EscapeRequest EMPTY =
            new EscapeRequest(null, null, null, null, null, null, null, null, null, null, null);

    static EscapeRequest of(EscapePosition position, boolean withGlobals) {
        boolean globals = withGlobals && !position.variables().isEmpty();
        return new EscapeRequest(
                position.rules().values(),
                position.level(),
                position.score(),
                CellRequest.of(position.player()),
                CellRequest.of(position.stairs()),
                position.robots().stream().map(CellRequest::of).toList(),
                position.heaps().stream().map(CellRequest::of).toList(),
                null,
                globals ? position.variables().numbers() : null,
                globals ? position.variables().arrays() : null,
                null);
    }

    EscapeSetup setup(EscapeRules checkedRules, int turn) {
        return new EscapeSetup(
                checkedRules,
                turn,
                level,
                score,
                player == null ? null : InvalidInput.within("/player", player::read),
                stairs == null ? null : InvalidInput.within("/stairs", stairs::read),
                Members.each(robots, "/robots", CellRequest::read),
                Members.each(heaps, "/heaps", CellRequest::read),
                Members.present(variables),
                Members.present(arrays));
    }
}
