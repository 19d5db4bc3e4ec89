package dev.botyard.engine.mining;

import org.jspecify.annotations.Nullable;

/** Hears what the {@link Arena} does, each time after the robot has changed. Places are indexes of the grid. */
interface Narrator {
    /** Makes no events, so that a batch run allocates nothing for them. */
    Narrator SILENT = new Narrator() {};

    /** What follows belongs to this tick. */
    default void tick(int tick) {}

    default void moved(Miner miner, int from) {}

    default void turned(Miner miner) {}

    default void mined(Miner miner, int at, int points) {}

    default void placed(Miner miner, int at) {}

    default void openedChest(Miner miner, @Nullable ChestContents contents) {}

    default void lostEffect(Miner miner, EffectKind effect) {}

    default void lackedEnergy(Miner miner, Op action) {}

    default void blocked(Miner miner, Op action, Failure reason, int at) {}

    default void recharged(Miner miner, int amount) {}
}
