package dev.botyard.engine.mining;

/** What a chest may hold: three power-ups, then three power-downs. */
public enum ChestContents {
    BATTERY_PACK,
    MOVEMENT_BOOST,
    MINING_BOOST,
    BATTERY_LEAK,
    MOVEMENT_DRAG,
    MINING_JAM
}
