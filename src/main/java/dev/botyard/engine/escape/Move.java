package dev.botyard.engine.escape;

import dev.botyard.engine.Program;
import java.util.Arrays;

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

    private static final Move[] BY_CODE = byCode();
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
        return code >= 0 && code < BY_CODE.length ? BY_CODE[(int) code] : STAY;
    }

    private static Move[] byCode() {
        Move[] moves =
                new Move[Arrays.stream(values()).mapToInt(Move::code).max().orElseThrow() + 1];
        Arrays.fill(moves, STAY);
        for (Move move : values()) {
            moves[move.code] = move;
        }
        return moves;
    }

    /** The step by the signs of an offset. */
    static Move along(int dx, int dy) {
        return BY_SIGNS[bearing(dx, dy)];
    }

    /** The signs of an offset as one number, from 0 for northwest to 8 for southeast. */
    static int bearing(int dx, int dy) {
        return 3 * Integer.signum(dy) + Integer.signum(dx) + 4;
    }
}
