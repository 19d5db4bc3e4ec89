package dev.botyard.engine.mining;

/** Where a robot looks. The constants go clockwise. */
public enum Facing {
    NORTH(0, -1),
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0);

    static final int COUNT = 4;

    private static final Facing[] CLOCKWISE = values();

    final int dx;
    final int dy;

    Facing(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    static Facing afterQuarterTurns(int fromNorth) {
        return CLOCKWISE[fromNorth & (COUNT - 1)];
    }

    @SuppressWarnings("EnumOrdinal")
    int quarterTurns() {
        return ordinal();
    }

    Facing left() {
        return afterQuarterTurns(quarterTurns() - 1);
    }

    Facing right() {
        return afterQuarterTurns(quarterTurns() + 1);
    }
}
