package dev.botyard.service.batches;

import dev.botyard.platform.compute.ComputePool;
import java.util.Iterator;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job that has many pieces of work. It does them in order, up to the end of the piece in which its
 * allowance of effort runs out. A piece that it must stop in is dropped, and so is left for the next run.
 */
public final class Chunk<W extends ComputePool.Work> implements ComputePool.Work {
    /** A few tenths of a second: long beside the three transactions around it, short for whoever waits. */
    public static final long USUAL_ALLOWANCE = 25_000_000;

    private final Iterator<W> pieces;
    private final Consumer<W> whenDone;
    private final BooleanSupplier mustStop;
    private final long allowance;
    private @Nullable W current;
    private long earlierEffort;
    private int done;

    public Chunk(Iterator<W> pieces, Consumer<W> whenDone, BooleanSupplier mustStop) {
        this(pieces, whenDone, mustStop, USUAL_ALLOWANCE);
    }

    public Chunk(Iterator<W> pieces, Consumer<W> whenDone, BooleanSupplier mustStop, long allowance) {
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
        W piece = current == null ? pieces.next() : current;
        if (piece.step()) {
            current = piece;
            return true;
        }
        whenDone.accept(piece);
        current = null;
        earlierEffort += piece.effort();
        done++;
        return earlierEffort < allowance && pieces.hasNext();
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
