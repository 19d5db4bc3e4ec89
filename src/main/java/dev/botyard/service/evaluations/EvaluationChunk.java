package dev.botyard.service.evaluations;

import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.batches.Bout;
import dev.botyard.service.batches.Chunk;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays and counts the games on the first seeds of a range, as many as make a {@link Chunk}. */
final class EvaluationChunk implements ComputePool.Work {
    private final EvaluationPlan plan;
    private final int gamesLeft;
    private final GameRange range;
    private final Tally tally;
    private final Chunk<Trial> chunk;

    /** {@code gamesLeft} are those of the whole evaluation, this range included. */
    EvaluationChunk(
            EvaluationPlan plan, int gamesLeft, GameRange range, Chunk.Allowance allowance, BooleanSupplier mustStop) {
        this.plan = plan;
        this.gamesLeft = gamesLeft;
        this.range = range;
        this.tally = Tally.empty(plan.opponent() != null);
        this.chunk = new Chunk<>(
                IntStream.range(range.from(), range.to()).mapToObj(Trial::new).iterator(),
                Trial::count,
                mustStop,
                allowance);
    }

    @Override
    public boolean step() {
        return chunk.step();
    }

    @Override
    public long effort() {
        return chunk.effort();
    }

    /** Of whole seeds only. */
    Tally tally() {
        return tally;
    }

    GameRange rest() {
        return new GameRange(range.from() + chunk.done(), range.to());
    }

    /** How many more chunks like this one the rest would fill. */
    int chunksLeft() {
        return chunk.chunksFor(range.to() - rest().from());
    }

    /** The program's games on one seed, and then the baseline's. */
    private final class Trial implements ComputePool.Work {
        private final int number;
        private final Bout program;
        private final @Nullable Bout baseline;
        private boolean programPlays = true;

        Trial(int number) {
            this.number = number;
            this.program = plan.bout(plan.program(), number);
            this.baseline = plan.baseline() == null ? null : plan.bout(plan.baseline(), number);
        }

        @Override
        public boolean step() {
            if (programPlays) {
                programPlays = program.step();
                return programPlays || baseline != null;
            }
            return baseline != null && baseline.step();
        }

        @Override
        public long effort() {
            return program.effort() + (baseline == null ? 0 : baseline.effort());
        }

        void count() {
            tally.add(
                    number * plan.gamesPerSeed(), program.results(), baseline == null ? List.of() : baseline.results());
            int played = (number + 1 - range.from()) * plan.gamesPerSeed();
            double more = (double) (gamesLeft - played) / played;
            program.expectMore(more);
            if (baseline != null) {
                baseline.expectMore(more);
            }
        }
    }
}
