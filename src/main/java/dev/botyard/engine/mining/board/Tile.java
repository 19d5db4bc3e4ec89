package dev.botyard.engine.mining.board;

/** The tiles of a board, each stored as the ASCII symbol that draws it. */
public final class Tile {
    public static final byte EMPTY = '.';
    public static final byte CHEST = '?';
    public static final byte OUT_OF_BOUNDS = '~';
    public static final byte ROCK = '#';
    public static final byte COPPER = 'c';
    public static final byte SILVER = 's';
    public static final byte GOLD = 'g';

    private Tile() {}

    public static boolean isSymbol(int codePoint) {
        return codePoint == EMPTY || codePoint == CHEST || codePoint == OUT_OF_BOUNDS || isRock(codePoint);
    }

    /** Whether the tile can be mined, with or without ore. */
    public static boolean isRock(int tile) {
        return tile == ROCK || points(tile) > 0;
    }

    public static int points(int tile) {
        return switch (tile) {
            case COPPER -> 5;
            case SILVER -> 10;
            case GOLD -> 20;
            default -> 0;
        };
    }
}
