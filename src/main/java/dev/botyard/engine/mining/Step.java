package dev.botyard.engine.mining;

import org.jspecify.annotations.Nullable;

/**
 * Which action of a program caused an event.
 *
 * @param tick from 0
 * @param blockPath the block's JSON Pointer in the program's block form
 * @param iteration from 0, and only inside a loop
 */
public record Step(
        int tick,
        String blockPath,
        @Nullable String blockId,
        @Nullable Integer iteration) {}
