package dev.botyard.service.games;

import dev.botyard.engine.Game;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A program as it was sent. Only the game knows how to read it, and it is read once however often a change is tried. */
public final class ProgramOffer {
    private final Function<Game, Program> reader;
    private @Nullable Program program;

    /** The reader throws {@link InvalidInput} for what is no program of that game. */
    public ProgramOffer(Function<Game, Program> reader) {
        this.reader = reader;
    }

    Program accept(Game game, Function<Program, Review> review) {
        if (program == null) {
            program = InvalidProgram.checked("", () -> reader.apply(game), review);
        }
        return program;
    }
}
