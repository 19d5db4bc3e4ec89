package dev.botyard.engine.mining.script;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Words;
import dev.botyard.engine.littlepython.Environment;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.Glossary;
import dev.botyard.engine.mining.Glossary.ScriptName;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.board.BoardState;
import dev.botyard.engine.mining.program.ArrayReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that a duel gives to its scripts. Stored scripts and their variables depend on the numbers. */
public final class ScriptNames {
    private static final String BOARD = "board";

    /** The tiles' symbols by their numbers. An array reads as 0 past its end, and so does a row past the east edge. */
    private static final String TILES = "~.?#csg";

    public static final Environment ENVIRONMENT = Environment.withGrid(
            Sensors.ALL.stream().map(Sensors.Sensor::name).toList(),
            BOARD,
            constants().stream()
                    .collect(Collectors.toMap(ScriptName::name, name -> (long) Objects.requireNonNull(name.value()))),
            "program",
            adviceForMissingNames());

    private ScriptNames() {}

    public static List<ScriptName> sensors() {
        return Stream.concat(
                        Stream.of(new ScriptName(
                                BOARD, null, "The tiles, row by row: `board[y][x]`. Robots are not on it.")),
                        Sensors.ALL.stream().map(sensor -> new ScriptName(sensor.name(), null, sensor.description())))
                .toList();
    }

    public static List<ScriptName> constants() {
        List<ScriptName> constants = new ArrayList<>();
        for (Op action : ArrayReader.ACTIONS) {
            constants.add(new ScriptName(Words.of(action), ArrayReader.numberOf(action), action.description()));
        }
        for (Glossary.TileMeaning tile : Glossary.tiles()) {
            constants.add(new ScriptName(tile.name(), TILES.indexOf(tile.symbol()), tile.description()));
        }
        for (Facing facing : Sensors.FACINGS) {
            constants.add(new ScriptName(
                    Words.of(facing), Sensors.FACINGS.indexOf(facing), "A facing. They count clockwise from 0."));
        }
        for (Glossary.TileMeaning tile : Glossary.tiles()) {
            if (tile.points() != null && tile.points() > 0) {
                constants.add(new ScriptName(
                        tile.name() + "_points", tile.points(), "What mining " + tile.name() + " scores."));
            }
        }
        constants.add(new ScriptName("max_loop_times", MiningProgram.MAX_LOOP_TIMES, "The highest count of a loop."));
        constants.add(new ScriptName(
                "max_blocks", MiningProgram.MAX_BLOCKS, "The most blocks in `program`, loops included."));
        return List.copyOf(constants);
    }

    /** The value of {@code board}. */
    static int[][] board(BoardState state) {
        int[][] rows = new int[state.grid.height()][state.grid.width()];
        for (int y = 0; y < rows.length; y++) {
            int first = state.grid.index(new Cell(0, y));
            for (int x = 0; x < rows[y].length; x++) {
                rows[y][x] = TILES.indexOf(state.tile(first + x));
            }
        }
        return rows;
    }

    private static Map<String, String> adviceForMissingNames() {
        Map<String, String> advice = new HashMap<>();
        advice.put("loop", "A loop is a list that starts with its count, as in `[3, mine, forward]`.");
        advice.put("budget", "Did you mean `block_budget`?");
        for (String own : List.of("facing", "energy", "score")) {
            advice.put(own, "Did you mean `my_" + own + "`?");
        }
        return advice;
    }
}
