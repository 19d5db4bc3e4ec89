package dev.botyard.engine.escape;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Event;

/** What happens in a turn. The point for surviving it has no event. */
public sealed interface EscapeEvent extends Event {
    record Moved(Cell from, Cell to) implements EscapeEvent {}

    record Teleported(Cell from, Cell to) implements EscapeEvent {}

    /** The player chose to stay, or walked into an edge that is not joined. */
    record Stayed(Cell at) implements EscapeEvent {}

    /** The player took the stairs to {@code level}. */
    record Descended(Cell at, int level, int points) implements EscapeEvent {}

    record RobotMoved(Cell from, Cell to) implements EscapeEvent {}

    /** This many robots were destroyed in a cell, which now holds a heap. */
    record Crashed(Cell at, int robots, int points) implements EscapeEvent {}

    /** The reason is {@code caught} or {@code hit_heap}. */
    record Died(Cell at, String reason) implements EscapeEvent {}
}
