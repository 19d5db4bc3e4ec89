package dev.botyard.platform.jobs;

import dev.botyard.platform.db.Transactions;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One instance's try at a job, under a lease that is renewed while it works. */
public final class Attempt {
    /** The job was removed, or went to another instance. */
    static final class Lost extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Lost() {
            super(null, null, false, false);
        }
    }

    private final Claim claim;
    private final JobRepository jobs;
    private final Transactions transactions;
    private final BooleanSupplier stopping;
    private boolean committed;

    Attempt(Claim claim, JobRepository jobs, Transactions transactions, BooleanSupplier stopping) {
        this.claim = claim;
        this.jobs = jobs;
        this.transactions = transactions;
        this.stopping = stopping;
    }

    public String kind() {
        return claim.kind();
    }

    /** The id of the row that the job is about. */
    public long subject() {
        return claim.subject();
    }

    /** As it was added, or as the last commit left it. */
    public String state() {
        return claim.state();
    }

    /** True once the instance is shutting down: commit what is done, and leave the rest to others. */
    public boolean mustStop() {
        return stopping.getAsBoolean();
    }

    /**
     * Makes the writes and the job's next step one transaction, once per attempt. If the job is no longer this
     * attempt's, it is rolled back with an exception that the caller should let pass. The job's row is locked last, so
     * whoever holds other rows may add or remove jobs without a deadlock.
     */
    public void commit(Supplier<Next> writes) {
        transactions.run(() -> {
            boolean held = writes.get() instanceof Next.Again again ? jobs.requeue(claim, again) : jobs.delete(claim);
            if (!held) {
                throw new Lost();
            }
        });
        committed = true;
    }

    /**
     * Removes the other jobs of this kind and subject, inside a commit. It is for a job that goes on to read all that
     * they were added for, and holds a lock that they need.
     */
    public void absorbTwins() {
        jobs.deleteTwins(claim);
    }

    void finish() {
        if (!committed) {
            commit(() -> Next.DONE);
        }
    }
}
