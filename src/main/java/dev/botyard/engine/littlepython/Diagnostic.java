package dev.botyard.engine.littlepython;

import dev.botyard.engine.text.Location;

/**
 * An error or a warning about a script.
 *
 * @param code a stable snake_case word for programs
 * @param detail a sentence that a beginner can act on
 */
public record Diagnostic(String code, String detail, Location at) {}
