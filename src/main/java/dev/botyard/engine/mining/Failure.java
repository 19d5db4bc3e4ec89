package dev.botyard.engine.mining;

/** Why an action changed nothing. */
public enum Failure {
    NO_ENERGY,
    OUT_OF_BOUNDS,
    ROCK,
    ROBOT,
    /** Placing a rock on a chest. */
    CHEST,
    /** Mining any tile but a rock. */
    NOTHING_TO_MINE
}
