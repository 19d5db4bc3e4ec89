package dev.botyard.engine.mining;

import org.jspecify.annotations.Nullable;

/** What a chest may hold: three power-ups, then three power-downs. */
public enum ChestContents {
    BATTERY_PACK(1, null),
    MOVEMENT_BOOST(0, EffectKind.MOVEMENT_BOOST),
    MINING_BOOST(0, EffectKind.MINING_BOOST),
    BATTERY_LEAK(-1, null),
    MOVEMENT_DRAG(0, EffectKind.MOVEMENT_DRAG),
    MINING_JAM(0, EffectKind.MINING_JAM);

    /** How many times {@link MiningRules#batteryEnergy} the robot gains. */
    final int batteries;

    final @Nullable EffectKind effect;

    ChestContents(int batteries, @Nullable EffectKind effect) {
        this.batteries = batteries;
        this.effect = effect;
    }
}
