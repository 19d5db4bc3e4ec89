package dev.botyard.service.games;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Program;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Closes turns for one change and stores what they did. It keeps turns that were thought out between attempts. */
final class TurnCloser {
    private final MoveRepository moves;
    private final Consumer<TurnRun> thinker;
    private @Nullable TurnRun thought;

    /** The thinker plays a run to its end, outside the lock. */
    TurnCloser(MoveRepository moves, Consumer<TurnRun> thinker) {
        this.moves = moves;
        this.thinker = thinker;
    }

    /** Whether an earlier attempt played the turns and the game has not changed since. */
    boolean hasThought(StoredGame game) {
        return thought != null && thought.revision == game.revisionAsRead;
    }

    /** Plays the open turn and up to {@code count - 1} more. */
    void close(StoredGame game, int count) {
        if (hasThought(game)) {
            store(game, requireNonNull(thought));
            return;
        }
        TurnRun run = new TurnRun(game, count);
        if (run.needsThought()) {
            throw new Detour(() -> {
                thinker.accept(run);
                thought = run;
            });
        }
        run.step();
        store(game, run);
    }

    private void store(StoredGame game, TurnRun run) {
        IdentityHashMap<Program, Long> scriptIds = new IdentityHashMap<>();
        Function<Program, Long> storeScript = script -> moves.scriptId(game, game.codec.writeProgram(script));
        for (TurnRun.Play play : run.plays) {
            Long scriptId = play.brought().isScript() ? scriptIds.computeIfAbsent(play.brought(), storeScript) : null;
            String program = play.played() == null ? null : game.codec.writeProgram(play.played());
            game.addedToHistory(program);
            game.newMoves.add(new MoveRow(
                    new MoveRow.Key(game.row.id, play.turn(), play.seat()),
                    play.origin(),
                    play.score(),
                    program,
                    scriptId));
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
