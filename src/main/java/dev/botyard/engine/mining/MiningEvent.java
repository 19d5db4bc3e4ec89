package dev.botyard.engine.mining;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Event;
import org.jspecify.annotations.Nullable;

/** Something that happened to one seat's robot, with that robot's energy and score after it. */
public sealed interface MiningEvent extends Event {
    int seat();

    int energy();

    int score();

    /** Null when no action caused the event. */
    @Nullable
    Step step();

    record Moved(int seat, Step step, int energy, int score, Cell from, Cell to) implements MiningEvent {}

    record Turned(int seat, Step step, int energy, int score, Facing facing) implements MiningEvent {}

    record Mined(int seat, Step step, int energy, int score, Cell at, int points) implements MiningEvent {}

    record Placed(int seat, Step step, int energy, int score, Cell at) implements MiningEvent {}

    /** The contents are null when the chest was empty. */
    record ChestOpened(
            int seat,
            Step step,
            int energy,
            int score,
            Cell at,
            @Nullable ChestContents contents) implements MiningEvent {}

    /** An effect ran out or was replaced. It comes before the {@link ChestOpened} that replaces it. */
    record EffectEnded(int seat, Step step, int energy, int score, EffectKind effect) implements MiningEvent {}

    /** {@code at} is the tile in the way, which may lie beyond the edge, and null when energy was lacking. */
    record Failed(
            int seat,
            Step step,
            int energy,
            int score,
            Op op,
            Failure reason,
            @Nullable Cell at) implements MiningEvent {}

    record Recharged(int seat, int energy, int score, int amount) implements MiningEvent {
        @Override
        public @Nullable Step step() {
            return null;
        }
    }
}
