package dev.botyard.service.play.turns;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.platform.Precondition;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.Refusals;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.play.SentProgram;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Hands a seat to a script, which is then its draft and plays each turn without being waited for. */
@Singleton
public class Autoplay {
    private record Handed(GameState game, int turn) {}

    private final GameChanges changes;
    private final Submissions submissions;

    Autoplay(GameChanges changes, Submissions submissions) {
        this.changes = changes;
        this.submissions = submissions;
    }

    /** Refuses a game whose seats cannot be handed over once it exists. One with a single seat is advanced instead. */
    private static ScriptLanguage requireOffered(GameModule game) {
        if (game.game().seats() == 1) {
            throw notOffered(game);
        }
        return requireScripts(game);
    }

    /** A new game may have any seat handed over, if it has scripts. */
    public static ScriptLanguage requireScripts(GameModule game) {
        if (!(game instanceof ScriptLanguage language)) {
            throw notOffered(game);
        }
        return language;
    }

    private static InvalidInput notOffered(GameModule game) {
        return new InvalidInput(
                "",
                "no_autoplay",
                "This seat of " + game.name()
                        + " cannot be handed to a script. To play a draft for many turns, advance the game.");
    }

    /** How many turns the clock closes at once. Nobody has to see those of a script that plays alone. */
    static int turnsDue(StoredGame game) {
        return game.seats.size() == 1 && game.seats.get(0).autoplay ? Submissions.MOST_TURNS : 1;
    }

    public static Program requireScript(ScriptLanguage game, @Nullable Program program) {
        if (program == null || !program.isScript()) {
            String member = game.scriptMember();
            throw new InvalidInput(
                    "/" + member, "required", "Only a script can play a seat, so `" + member + "` is required.");
        }
        return program;
    }

    /** The same script again changes nothing and is never refused, so a retry is safe. */
    public GameState start(Player player, UUID id, int seatNumber, SentProgram sent, Precondition precondition) {
        Handed handed = changes.prepare(id, player, (game, prepared) -> {
                    SeatRow seat = game.ownSeat(player, seatNumber);
                    precondition.require(seat.autoplay);
                    int turn = game.row.turn;
                    ScriptLanguage language = requireOffered(game.module);
                    return prepared.accept(sent, game.module, game.position().rules()::reviewDraft)
                            .map(program -> InvalidProgram.guard("", () -> requireScript(language, program)))
                            .then(script -> hand(game, seat, script, prepared))
                            .map(state -> new Handed(state, turn));
                })
                .commit();
        return submissions.closeIfReady(player, handed.game(), handed.turn());
    }

    private Outcome<GameState> hand(StoredGame game, SeatRow seat, Program script, PreparedWork prepared) {
        if (seat.autoplay && script.equals(game.program(seat.draft))) {
            return Outcome.done(game.state());
        }
        requireUnfinished(game);
        seat.draft = game.codec.writeProgram(script);
        seat.autoplay = true;
        return submissions.closeUnlessSlow(game, prepared).map(StoredGame::publishChange);
    }

    /** The script stays as the draft, and the open turn waits for the seat again. */
    public GameState stop(Player player, UUID id, int seatNumber) {
        return changes.prepare(id, player, (game, prepared) -> {
                    SeatRow seat = game.ownSeat(player, seatNumber);
                    if (!seat.autoplay) {
                        return Outcome.done(game.state());
                    }
                    requireUnfinished(game);
                    seat.autoplay = false;
                    return Outcome.done(game.publishChange());
                })
                .commit();
    }

    private static void requireUnfinished(StoredGame game) {
        if (game.row.status == Status.FINISHED) {
            throw Refusals.gameFinished();
        }
    }
}
