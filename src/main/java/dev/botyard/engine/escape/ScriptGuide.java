package dev.botyard.engine.escape;

import dev.botyard.engine.littlepython.Vocabulary;

/** What an editor needs to start someone on a script. */
public final class ScriptGuide {
    public static final String STARTER = """
            # This runs once a turn, and `move` is your move.
            # Head for the stairs:
            move = x_dir
            if x_dir is 0 { move = y_dir }

            # Jump when a robot is right beside you.
            # Can you dodge those at the corners too?
            if sense_n is 1 or sense_s is 1 { move = teleport }
            if sense_e is 1 or sense_w is 1 { move = teleport }
            """;

    private ScriptGuide() {}

    public static Vocabulary vocabulary() {
        return Vocabulary.of(Escape.ENVIRONMENT);
    }
}
