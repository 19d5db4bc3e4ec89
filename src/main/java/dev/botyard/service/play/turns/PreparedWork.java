package dev.botyard.service.play.turns;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.play.store.StoredGame;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What has been worked out for a change between its attempts. */
public record PreparedWork(
        @Nullable Program script, @Nullable TurnRun turns) {
    static final PreparedWork NOTHING = new PreparedWork(null, null);

    /** The program that was sent, once the rule has accepted it. */
    Outcome<Program> accept(SentProgram sent, GameModule game, Function<Program, Review> rule) {
        if (script != null) {
            return Outcome.done(script);
        }
        return InvalidProgram.guard("", () -> {
            Program program = sent.readAs(game);
            if (program.isScript()) {
                return new Outcome.Compile<>(program, rule);
            }
            InvalidInput.throwIfAny(rule.apply(program).errors());
            return Outcome.done(program);
        });
    }

    /** The turns that were played, if the game has not changed since. */
    Optional<TurnRun> turnsOf(StoredGame game) {
        return Optional.ofNullable(turns).filter(run -> run.revision == game.revisionAsRead);
    }
}
