package dev.botyard.service.play;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Has the rules judge programs. Judging a script compiles it, which is a player's work and waits for the player's turn. */
@Singleton
public class Reviewer {
    private final ComputePool pool;

    Reviewer(ComputePool pool) {
        this.pool = pool;
    }

    public Review review(Player player, Program program, Function<Program, Review> rule) {
        if (program instanceof BotProgram) {
            return new Review(null, List.of(), List.of());
        }
        return program.isScript() ? pool.call(player.rowId(), () -> rule.apply(program)) : rule.apply(program);
    }

    /** Reads the program at {@code pointer}, and refuses it unless the rule accepts it. */
    public Program accept(Player player, String pointer, Supplier<Program> reader, Function<Program, Review> rule) {
        return InvalidProgram.guard(pointer, () -> {
            Program program = reader.get();
            InvalidInput.throwIfAny(review(player, program, rule).errors());
            return program;
        });
    }
}
