package dev.botyard.engine.littlepython;

import java.util.Map;

/** What a script may use. Each limit is counted, not timed, so results repeat. */
public final class Limits {
    /** In UTF-8. */
    public static final int SOURCE_BYTES = 65_536;
    /** Blocks, brackets and prefix operators inside one another. */
    public static final int NESTING = 100;

    public static final int CALL_DEPTH = 200;
    public static final int OPERATIONS_PER_TURN = 1_000_000;
    public static final int OPERATIONS_PER_GAME = 20_000_000;
    public static final int ARRAY_LENGTH = 65_536;
    /** The cells of all arrays in globals at the end of a turn. An array reached twice counts twice. */
    public static final int GLOBAL_CELLS = 65_536;
    /** Arrays inside one another at the end of a turn. A flat array has depth 1. */
    public static final int GLOBAL_DEPTH = 100;
    /** The lengths of all globals' names, added up. No one script reaches it, but globals outlive their script. */
    public static final int GLOBAL_NAME_CHARACTERS = 131_072;

    private Limits() {}

    /** All of them, under the names that users see. */
    public static Map<String, Number> byName() {
        return Map.of(
                "sourceBytes", SOURCE_BYTES,
                "nesting", NESTING,
                "callDepth", CALL_DEPTH,
                "operationsPerTurn", OPERATIONS_PER_TURN,
                "operationsPerGame", OPERATIONS_PER_GAME,
                "arrayLength", ARRAY_LENGTH,
                "globalCells", GLOBAL_CELLS,
                "globalDepth", GLOBAL_DEPTH,
                "globalNameCharacters", GLOBAL_NAME_CHARACTERS);
    }
}
