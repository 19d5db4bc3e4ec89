package dev.botyard.platform.jobs;

import java.util.Set;

/** A bean that does a kind of job. An instance claims only the kinds that it has a bean for. */
public interface JobKind {
    /** One of these is stored with each job, so they must never change. Most beans have one. */
    Set<String> names();

    /**
     * Works on a job outside any transaction, and may be called again for the same job after a crash. What must happen
     * only once goes through {@link Attempt#commit}. Returning without a commit finishes the job; throwing has it
     * tried again later.
     */
    void run(Attempt attempt);

    /**
     * Called in each transaction that parks a job, which is still tried about once a minute. It must not remove that
     * job.
     */
    default void parked(long subject) {}
}
