package dev.botyard.service.play.turns;

import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import java.util.function.Function;

/** What an attempt at a change to a game comes to: it is done, or something slow must be done first, without the lock. */
public sealed interface Outcome<T> {
    record Done<T>(T value) implements Outcome<T> {}

    /** A deadline or the expiry has passed, and the clock has not been here yet. */
    record CatchUp<T>() implements Outcome<T> {}

    /** A script must be compiled and judged by this rule. */
    record Compile<T>(Program script, Function<Program, Review> rule) implements Outcome<T> {}

    /** A script or a house bot must play these turns. */
    record Think<T>(TurnRun run) implements Outcome<T> {}

    static <T> Outcome<T> done(T value) {
        return new Done<>(value);
    }

    /** Goes on from a step that is done. Any other outcome is that of the whole attempt. */
    @SuppressWarnings("unchecked") // Only Done holds a T.
    default <R> Outcome<R> then(Function<T, Outcome<R>> next) {
        return this instanceof Done<T> done ? next.apply(done.value()) : (Outcome<R>) this;
    }

    /** As {@link #then}, for a step that is always done. */
    default <R> Outcome<R> map(Function<T, R> next) {
        return then(value -> done(next.apply(value)));
    }
}
