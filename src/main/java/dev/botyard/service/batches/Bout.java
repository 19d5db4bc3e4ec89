package dev.botyard.service.batches;

import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.play.GameModule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program's games on one seed: a game for one, or duels in which it takes each seat in turn. */
public final class Bout implements ComputePool.Work {
    /** Laying out a game takes about as long as this many operations, and a match does not count it. */
    private static final int EFFORT_TO_START = 1_000;

    private final GameModule game;
    private final Rules rules;
    private final Seed seed;
    private final List<Program> sides;
    private final int games;
    private final List<GameResult> results = new ArrayList<>();
    private @Nullable Position start;
    private @Nullable Playout playing;
    private long earlierEffort = EFFORT_TO_START;

    /**
     * @param sides the program, and in a duel its opponent; all have been reviewed
     * @param games at most one for each seat
     */
    public Bout(GameModule game, Rules rules, Seed seed, List<Program> sides, int games) {
        this.game = game;
        this.rules = rules;
        this.seed = seed;
        this.sides = sides;
        this.games = games;
    }

    /** Both duels on a seed, which cancels whatever its board gives to one seat. */
    public static Bout pair(GameModule game, Rules rules, Seed seed, Program program, Program opponent) {
        return new Bout(game, rules, seed, List.of(program, opponent), 2);
    }

    @Override
    public boolean step() {
        int seat = results.size();
        if (playing == null) {
            playing = begin(seat);
        }
        if (!playing.step()) {
            results.add(playing.resultOf(seat));
            earlierEffort += playing.effort();
            playing = null;
        }
        return results.size() < games;
    }

    @Override
    public long effort() {
        return earlierEffort + (playing == null ? 0 : playing.effort());
    }

    /** Of the games that have ended, by the program's seat. */
    public List<GameResult> results() {
        return Collections.unmodifiableList(results);
    }

    /** Tells its programs that this many times the bouts that they have played are still to come. */
    public void expectMore(double times) {
        sides.forEach(side -> side.expectMore(times));
    }

    private Playout begin(int seat) {
        if (start == null) {
            start = game.start(rules, seed);
        }
        List<Program> seated = new ArrayList<>(sides);
        Collections.rotate(seated, seat);
        return new Playout(game.game().resume(seed, start), seated);
    }
}
