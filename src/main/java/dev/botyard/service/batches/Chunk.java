package dev.botyard.service.batches;

import dev.botyard.platform.compute.ComputePool;
import java.time.Duration;
import java.util.Iterator;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job that has many pieces of work. It does them in order, up to the end of the piece in which its
 * allowance runs out. A piece that it must stop in is dropped, and so is left for the next run.
 */
public final class Chunk<W extends ComputePool.Work> implements ComputePool.Work {
    /** It has run out once both are spent. */
    public record Allowance(long effort, Duration time) {
        /**
         * Long beside the three transactions around it, short for whoever waits. Effort alone would not do, as a script
         * in bytecode spends it in a hundredth of a second.
         */
        public static final Allowance USUAL = new Allowance(25_000_000, Duration.ofMillis(200));
    }

    private final Iterator<W> pieces;
    private final Consumer<W> whenDone;
    private final BooleanSupplier mustStop;
    private final Allowance allowance;
    private @Nullable W current;
    private long earlierEffort;
    private int done;
    private long began;

    public Chunk(Iterator<W> pieces, Consumer<W> whenDone, BooleanSupplier mustStop) {
        this(pieces, whenDone, mustStop, Allowance.USUAL);
    }

    public Chunk(Iterator<W> pieces, Consumer<W> whenDone, BooleanSupplier mustStop, Allowance allowance) {
        this.pieces = pieces;
        this.whenDone = whenDone;
        this.mustStop = mustStop;
        this.allowance = allowance;
    }

    @Override
    public boolean step() {
        if (mustStop.getAsBoolean() || (current == null && !pieces.hasNext())) {
            return false;
        }
        if (current == null && done == 0) {
            began = System.nanoTime();
        }
        W piece = current == null ? pieces.next() : current;
        if (piece.step()) {
            current = piece;
            return true;
        }
        whenDone.accept(piece);
        current = null;
        earlierEffort += piece.effort();
        done++;
        boolean spent = earlierEffort >= allowance.effort()
                && System.nanoTime() - began >= allowance.time().toNanos();
        return !spent && pieces.hasNext();
    }

    @Override
    public long effort() {
        return earlierEffort + (current == null ? 0 : current.effort());
    }

    /** How many pieces it has finished. */
    public int done() {
        return done;
    }

    /** How many more chunks like this one these pieces would fill. */
    public int chunksFor(int piecesLeft) {
        return done == 0 ? 0 : piecesLeft / done;
    }
}
