package dev.botyard.engine.escape;

/** The points of Factory Escape. */
public final class Scoring {
    /** For each turn survived. */
    public static final int PER_TURN = 1;

    /** For reaching the stairs, times the level that is left. */
    public static final int PER_LEVEL = 10;

    /** For each robot that counts in a crash. */
    public static final int PER_ROBOT = 10;

    private Scoring() {}
}
