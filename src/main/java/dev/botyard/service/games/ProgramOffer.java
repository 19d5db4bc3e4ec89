package dev.botyard.service.games;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.service.players.Player;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A program as it was sent. Only its game knows how to read it, and it is read once however often a change is tried. */
final class ProgramOffer {
    private final Player player;
    private final SentProgram sent;
    private final Reviewer reviewer;
    private @Nullable Program accepted;

    /** The reader throws {@link InvalidInput} for what is no program of that game. */
    ProgramOffer(Player player, SentProgram sent, Reviewer reviewer) {
        this.player = player;
        this.sent = sent;
        this.reviewer = reviewer;
    }

    /** Called under the game's lock, which it gives up to compile a script. */
    Program accept(GameModule game, Function<Program, Review> rule) {
        if (accepted == null) {
            Program program = InvalidProgram.guard("", () -> sent.readAs(game));
            if (program.isScript()) {
                throw new Detour(() -> accepted = reviewer.accept(player, "", () -> program, rule));
            }
            accepted = reviewer.accept(player, "", () -> program, rule);
        }
        return accepted;
    }
}
