package dev.botyard.games.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.escape.EscapePosition;
import dev.botyard.http.adapter.GameAdapter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Factory Escape position. The script's variables and arrays are for its owner alone. */
record EscapeView(
        Map<String, Object> rules,
        int level,
        int score,
        Cell player,
        Cell stairs,
        List<Cell> robots,
        List<Cell> heaps,
        Map<String, Integer> sensors,
        @Nullable Map<String, Long> variables,
        @Nullable Map<String, String> arrays,
        @Nullable Long operationsUsed) {

    static EscapeView of(EscapePosition position, GameAdapter.Sight sight) {
        boolean owner = sight.owns().test(0);
        return new EscapeView(
                position.rules().values(),
                position.level(),
                position.score(),
                position.player(),
                position.stairs(),
                position.robots(),
                position.heaps(),
                position.sensors(),
                owner ? position.variables().numbers() : null,
                owner ? position.variables().arrays() : null,
                sight.past() ? null : position.operationsUsed());
    }
}
