package dev.botyard.engine.mining;

/** A change to the price of one family of actions: moving and turning, or mining and placing. */
public enum EffectKind {
    MOVEMENT_BOOST(true, 0),
    MINING_BOOST(false, 0),
    MOVEMENT_DRAG(true, 2),
    MINING_JAM(false, 2);

    final boolean pricesMovement;
    final int priceFactor;

    EffectKind(boolean pricesMovement, int priceFactor) {
        this.pricesMovement = pricesMovement;
        this.priceFactor = priceFactor;
    }
}
