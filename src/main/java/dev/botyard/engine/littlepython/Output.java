package dev.botyard.engine.littlepython;

import dev.botyard.engine.text.Location;

/**
 * What a script left in its output.
 *
 * @param value a {@code Long}, or a {@code List} of such values and lists
 * @param at the last assignment to it that ran, or if none did, the last in the source
 */
public record Output(Object value, Location at) {}
