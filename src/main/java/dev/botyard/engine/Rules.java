package dev.botyard.engine;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings of one game, complete and in range. */
public interface Rules {
    /** Every rule's value by name, in the rule book's order: an {@code Integer}, {@code Boolean} or {@code String}. */
    Map<String, Object> values();

    int turnLimit();

    /** How long players have to write their programs, or null when turns are untimed. */
    @Nullable
    Duration codingTime(boolean firstTurn);

    /** Judges a program that is to be submitted. */
    Review reviewSubmission(Program program);

    /** Judges a program that is to be saved in the coding panel, where a game may allow more. */
    Review reviewDraft(Program program);
}
