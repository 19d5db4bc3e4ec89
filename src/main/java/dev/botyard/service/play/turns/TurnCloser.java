package dev.botyard.service.play.turns;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Program;
import dev.botyard.service.play.store.MoveRepository;
import dev.botyard.service.play.store.MoveRow;
import dev.botyard.service.play.store.StoredGame;
import jakarta.inject.Singleton;
import java.util.IdentityHashMap;
import java.util.function.Function;

/** Closes turns of a locked game, and stores what they did. */
@Singleton
class TurnCloser {
    private final MoveRepository moves;

    TurnCloser(MoveRepository moves) {
        this.moves = moves;
    }

    /** Plays the open turn and up to {@code count - 1} more. If that needs thought, it takes the prepared turns or asks for them. */
    Outcome<StoredGame> close(StoredGame game, int count, PreparedWork prepared) {
        TurnRun run = prepared.turnsOf(game).orElse(null);
        if (run == null) {
            run = new TurnRun(game, count);
            if (run.needsThought()) {
                return new Outcome.Think<>(run);
            }
            run.step();
        }
        store(game, run);
        return Outcome.done(game);
    }

    private void store(StoredGame game, TurnRun run) {
        IdentityHashMap<Program, Long> scriptIds = new IdentityHashMap<>();
        Function<Program, Long> storeScript = script -> moves.scriptId(game, game.codec.writeProgram(script));
        for (TurnRun.Play play : run.plays) {
            Long scriptId = play.brought().isScript() ? scriptIds.computeIfAbsent(play.brought(), storeScript) : null;
            String program = play.played() == null ? null : game.codec.writeProgram(play.played());
            game.addedToHistory(
                    play.error() == null ? program : program + play.error().detail());
            game.newMoves.add(new MoveRow(
                    new MoveRow.Key(game.row.id, play.turn(), play.seat()),
                    play.origin(),
                    play.score(),
                    program,
                    scriptId,
                    play.error()));
        }
        run.checkpoints.forEach((turn, position) -> moves.addCheckpoint(game, turn, position));
        game.moveOn(run.match.position(), run.plays.get(run.plays.size() - 1).turn());
        Ending forfeit = Forfeits.after(run.lastTurn(), game, moves);
        Ending ending = forfeit != null ? forfeit : run.match.ending();
        if (ending != null) {
            game.end(ending);
        }
    }
}
