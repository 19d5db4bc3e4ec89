package dev.botyard.engine.mining;

/** The tiles of a board, each stored as the ASCII symbol that draws it. */
final class Tile {
    static final byte EMPTY = '.';
    static final byte CHEST = '?';
    static final byte OUT_OF_BOUNDS = '~';
    static final byte ROCK = '#';
    static final byte COPPER = 'c';
    static final byte SILVER = 's';
    static final byte GOLD = 'g';

    private Tile() {}

    static boolean isSymbol(int codePoint) {
        return codePoint == EMPTY || codePoint == CHEST || codePoint == OUT_OF_BOUNDS || isRock(codePoint);
    }

    /** Whether the tile can be mined, with or without ore. */
    static boolean isRock(int tile) {
        return tile == ROCK || points(tile) > 0;
    }

    static int points(int tile) {
        return switch (tile) {
            case COPPER -> 5;
            case SILVER -> 10;
            case GOLD -> 20;
            default -> 0;
        };
    }
}
