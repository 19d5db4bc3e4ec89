package dev.botyard.platform.compute;

import dev.botyard.platform.Refusal;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/**
 * Shares a few cores among players' untrusted work. Work runs on its caller's thread, one slice at a time, and goes
 * to the back of the line after each. No player has more places in that line than there are cores. Jobs wait
 * in a second line, behind requests.
 */
@Singleton
public class ComputePool {
    private static final long EFFORT_PER_SLICE = 1_000_000;

    /** Work that can pause between steps. */
    public interface Work {
        /** Does one step, and returns whether there is another. */
        boolean step();

        /** A growing count of what has been done, in script operations or their like. */
        long effort();
    }

    private static final class Owner {
        private final Semaphore places;
        private int requests;

        Owner(int threads) {
            places = new Semaphore(threads, true);
        }
    }

    private final int threads;
    private final int queue;
    private final Cores cores;
    private final Map<Long, Owner> owners = new HashMap<>();
    private final LongAdder effortSpent = new LongAdder();
    private int requests;

    ComputePool(ComputeSettings settings) {
        threads = Math.max(1, settings.threads().orElse(Runtime.getRuntime().availableProcessors() - 1));
        queue = settings.queue();
        cores = new Cores(threads);
    }

    /** Runs the work to its end, or refuses at once when the queue is full. */
    public void run(long ownerId, Work work) {
        runInTurn(ownerId, admit(ownerId), work);
    }

    /** As {@link #run}, for work whose size no caller chooses. It is never refused. */
    public void runBrief(long ownerId, Work work) {
        runInTurn(ownerId, enter(ownerId), work);
    }

    /** Runs a job's work to its end, on cores that requests leave. The job queue has already picked whose turn it is. */
    public void runForJob(Work work) {
        runSlices(Cores.Line.JOBS, work);
    }

    /** How many pieces of work run at once. */
    public int threads() {
        return threads;
    }

    /** Does one short piece of work in the player's turn. */
    public <T> T call(long ownerId, Supplier<T> work) {
        return asOwner(ownerId, admit(ownerId), () -> onACore(work));
    }

    /** Script operations, or their like, since the start. */
    public long effortSpent() {
        return effortSpent.sum();
    }

    /** The requests that run or wait to. */
    public synchronized int requests() {
        return requests;
    }

    private void runInTurn(long ownerId, Owner owner, Work work) {
        asOwner(ownerId, owner, () -> {
            runSlices(Cores.Line.REQUESTS, work);
            return work;
        });
    }

    private void runSlices(Cores.Line line, Work work) {
        cores.take(line);
        try {
            while (runSlice(work)) {
                cores.giveWay(line);
            }
        } finally {
            cores.release();
        }
    }

    private boolean runSlice(Work work) {
        long before = work.effort();
        long limit = before + EFFORT_PER_SLICE;
        boolean more = work.step();
        while (more && work.effort() < limit) {
            more = work.step();
        }
        effortSpent.add(work.effort() - before);
        return more;
    }

    private <T> T asOwner(long ownerId, Owner owner, Supplier<T> work) {
        owner.places.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            owner.places.release();
            dismiss(ownerId, owner);
        }
    }

    private <T> T onACore(Supplier<T> work) {
        cores.take(Cores.Line.REQUESTS);
        try {
            return work.get();
        } finally {
            cores.release();
        }
    }

    private synchronized Owner admit(long ownerId) {
        Owner owner = owners.get(ownerId);
        if (requests >= queue || (owner != null && owner.requests * 2 >= queue)) {
            throw Refusal.busy("Too many programs are waiting to run. Send the request again shortly.");
        }
        return enter(ownerId);
    }

    private synchronized Owner enter(long ownerId) {
        Owner owner = owners.computeIfAbsent(ownerId, id -> new Owner(threads));
        owner.requests++;
        requests++;
        return owner;
    }

    private synchronized void dismiss(long ownerId, Owner owner) {
        requests--;
        if (--owner.requests == 0) {
            owners.remove(ownerId);
        }
    }
}
