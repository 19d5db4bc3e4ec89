package dev.botyard.engine.mining;

/** What a block does. All but {@link #LOOP} are actions, which take one tick each. */
public enum Op {
    FORWARD("Moves one tile ahead, onto an empty tile or a chest."),
    BACKWARD("Moves one tile back, keeping its facing."),
    LEFT("Turns 90 degrees to the left."),
    RIGHT("Turns 90 degrees to the right."),
    MINE("Empties the rock that it faces and scores its ore."),
    PLACE("Puts a plain rock on the empty tile that it faces."),
    LOOP("Repeats its body 1 to 10 times, and costs only what the blocks in it cost.");

    private final String description;

    Op(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    public boolean isMovement() {
        return this == FORWARD || this == BACKWARD || this == LEFT || this == RIGHT;
    }
}
