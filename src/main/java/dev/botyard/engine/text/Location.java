package dev.botyard.engine.text;

/** A place in source text. Both count from 1, and the column counts code points. */
public record Location(int line, int column) {
    public static final Location START = new Location(1, 1);
}
