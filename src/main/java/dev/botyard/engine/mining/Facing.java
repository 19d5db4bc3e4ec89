package dev.botyard.engine.mining;

/** Where a robot looks. The constants go clockwise. */
public enum Facing {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    private static final Facing[] CLOCKWISE = values();

    Facing left() {
        return afterQuarterTurns(3);
    }

    Facing right() {
        return afterQuarterTurns(1);
    }

    @SuppressWarnings("EnumOrdinal")
    private Facing afterQuarterTurns(int clockwise) {
        return CLOCKWISE[(ordinal() + clockwise) & 3];
    }
}
