package dev.botyard.engine.mining;

/** A change to the price of one family of actions: moving and turning, or mining and placing. */
public enum EffectKind {
    MOVEMENT_BOOST,
    MINING_BOOST,
    MOVEMENT_DRAG,
    MINING_JAM;

    /** If not, it changes the price of mining and placing. */
    public boolean pricesMovement() {
        return this == MOVEMENT_BOOST || this == MOVEMENT_DRAG;
    }
}
