package dev.botyard.engine.mining;

/** Where a robot looks. The constants go clockwise. */
public enum Facing {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    private static final Facing[] CLOCKWISE = values();

    public Facing left() {
        return afterQuarterTurns(3);
    }

    public Facing right() {
        return afterQuarterTurns(1);
    }

    @SuppressWarnings("EnumOrdinal")
    private Facing afterQuarterTurns(int clockwise) {
        return CLOCKWISE[(ordinal() + clockwise) & 3];
    }
}
