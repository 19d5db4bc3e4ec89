package dev.botyard.engine.escape;

import dev.botyard.engine.Program;

/** What the player does in a turn. */
public enum Move implements Program {
    NORTH(119, 0, -1),
    NORTHEAST(101, 1, -1),
    EAST(100, 1, 0),
    SOUTHEAST(99, 1, 1),
    SOUTH(115, 0, 1),
    SOUTHWEST(122, -1, 1),
    WEST(97, -1, 0),
    NORTHWEST(113, -1, -1),
    TELEPORT(116, 0, 0),
    STAY(0, 0, 0);

    private static final Move[] ALL = values();
    private static final Move[] BY_SIGNS = {NORTHWEST, NORTH, NORTHEAST, WEST, STAY, EAST, SOUTHWEST, SOUTH, SOUTHEAST};

    private final int code;
    private final int dx;
    private final int dy;

    Move(int code, int dx, int dy) {
        this.code = code;
        this.dx = dx;
        this.dy = dy;
    }

    /** The number that scripts see. */
    public int code() {
        return code;
    }

    @Override
    public boolean isScript() {
        return false;
    }

    int dx() {
        return dx;
    }

    int dy() {
        return dy;
    }

    /** Any number that is no move's is {@link #STAY}. */
    static Move ofCode(long code) {
        for (Move move : ALL) {
            if (move.code == code) {
                return move;
            }
        }
        return STAY;
    }

    /** The step by the signs of an offset. */
    static Move along(int dx, int dy) {
        return BY_SIGNS[3 * Integer.signum(dy) + Integer.signum(dx) + 4];
    }
}
