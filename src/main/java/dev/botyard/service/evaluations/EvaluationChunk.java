package dev.botyard.service.evaluations;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.compute.ComputePool;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays the first games of a range, up to the end of the game in which its allowance of effort runs out. */
final class EvaluationChunk implements ComputePool.Work {
    /** Laying out a game takes about as long as this many operations, and a match does not count it. */
    private static final int EFFORT_TO_START = 1_000;

    /** A step is a few cheap turns, to keep the pool's bookkeeping out of the inner loop. */
    private static final int EFFORT_PER_STEP = 20_000;

    private final EvaluationPlan plan;
    private final int first;
    private final int end;
    private final long allowance;
    private final BooleanSupplier mustStop;
    private final Tally tally = Tally.empty();
    private int game;
    private long earlierEffort;
    private @Nullable Pairing playing;

    EvaluationChunk(EvaluationPlan plan, GameRange range, long allowance, BooleanSupplier mustStop) {
        this.plan = plan;
        this.first = range.from();
        this.game = range.from();
        this.end = range.to();
        this.allowance = allowance;
        this.mustStop = mustStop;
    }

    @Override
    public boolean step() {
        if (mustStop.getAsBoolean()) {
            return false;
        }
        Pairing pairing = playing == null ? new Pairing() : playing;
        if (!pairing.advance()) {
            playing = pairing;
            return true;
        }
        pairing.count();
        playing = null;
        earlierEffort += pairing.effort();
        game++;
        return game < end && earlierEffort < allowance;
    }

    @Override
    public long effort() {
        return earlierEffort + (playing == null ? 0 : playing.effort());
    }

    /** Of whole games only. */
    Tally tally() {
        return tally;
    }

    GameRange rest() {
        return new GameRange(game, end);
    }

    /** How many more chunks like this one the rest would fill. */
    int chunksLeft() {
        return game == first ? 0 : (end - game) / (game - first);
    }

    /** The program's game on one seed, and then the baseline's. */
    private final class Pairing {
        private final Match match;
        private final @Nullable Match baseline;

        Pairing() {
            Seed seed = EvaluationPlan.seedOfGame(plan.seed(), game);
            Position start = plan.game().start(plan.rules(), seed);
            match = plan.game().game().resume(seed, start);
            baseline = plan.baseline() == null ? null : plan.game().game().resume(seed, start);
        }

        /** Returns whether both games are over. */
        boolean advance() {
            if (match.ending() == null) {
                playOn(match, plan.program());
            } else {
                playOn(requireNonNull(baseline), requireNonNull(plan.baseline()));
            }
            return match.ending() != null && (baseline == null || baseline.ending() != null);
        }

        void count() {
            tally.program().add(game, match.score(0), requireNonNull(match.ending()));
            if (baseline != null) {
                tally.baseline().add(game, baseline.score(0), requireNonNull(baseline.ending()));
                tally.differences().add(match.score(0) - baseline.score(0));
            }
        }

        long effort() {
            return EFFORT_TO_START + match.effort() + (baseline == null ? 0 : baseline.effort());
        }
    }

    private static void playOn(Match match, Program program) {
        List<Program> programs = List.of(program);
        long limit = match.effort() + EFFORT_PER_STEP;
        do {
            match.play(programs, EventSink.NONE);
        } while (match.ending() == null && match.effort() < limit);
    }
}
