package dev.botyard.engine.mining;

import dev.botyard.engine.Cell;

/** What the chest on one tile holds: a secret until it is opened. */
public record Chest(Cell at, ChestContents contents) {}
