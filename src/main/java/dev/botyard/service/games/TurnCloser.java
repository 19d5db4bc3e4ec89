package dev.botyard.service.games;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Program;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Closes turns for one attempt at a change, under the game's lock, and stores what they did. */
final class TurnCloser {
    /** Ends the attempt, so that scripts and house bots can think while nobody holds the lock or a connection. */
    static final class NeedsThought extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient TurnRun run;

        NeedsThought(TurnRun run) {
            super(null, null, false, false);
            this.run = run;
        }
    }

    private final StoredGame game;
    private final MoveRepository moves;
    private final long revision;
    private final @Nullable TurnRun thought;

    TurnCloser(StoredGame game, MoveRepository moves, @Nullable TurnRun earlierThought) {
        this.game = game;
        this.moves = moves;
        this.revision = game.row.revision;
        this.thought = earlierThought != null && earlierThought.revision == revision ? earlierThought : null;
    }

    /** Whether an earlier attempt played the turns and the game has not changed since. */
    boolean hasThought() {
        return thought != null;
    }

    /** Plays the open turn and up to {@code count - 1} more. */
    void close(int count) {
        TurnRun run = thought;
        if (run == null) {
            run = new TurnRun(game, revision, count);
            if (run.needsThought()) {
                throw new NeedsThought(run);
            }
            run.step();
        }
        store(run);
    }

    private void store(TurnRun run) {
        IdentityHashMap<Program, Long> scriptIds = new IdentityHashMap<>();
        for (TurnRun.Play play : run.plays) {
            Long scriptId =
                    play.brought().isScript() ? scriptIds.computeIfAbsent(play.brought(), this::storeScript) : null;
            String program = play.played() == null ? null : game.codec.writeProgram(play.played());
            moves.persist(new MoveRow(
                    new MoveRow.Key(game.row.id, play.turn(), play.seat()),
                    play.origin(),
                    play.score(),
                    program,
                    scriptId));
        }
        run.checkpoints.forEach(position -> moves.addCheckpoint(game, position));
        game.moveOn(run.match.position(), run.plays.get(run.plays.size() - 1).turn());
        Ending ending = run.match.ending();
        if (ending != null) {
            game.end(ending);
        }
    }

    private long storeScript(Program script) {
        return moves.scriptId(game.row.id, game.codec.writeProgram(script));
    }
}
