package dev.botyard.platform.jobs;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;

/**
 * Adds and removes jobs, always inside the caller's transaction. Adding takes no lock and never merges jobs, so a kind
 * that is added twice for one subject must be safe to run twice, also at the same time.
 */
@Singleton
public class Jobs {
    /** The owner of computing that no one player asked for. All of it together takes turns like one player's. */
    public static final long SERVER = 0;

    /** Tells this instance's workers, after the commit, not to wait for their next look. */
    record Added(boolean chore) {}

    private final JobRepository repository;
    private final Event<Added> added;

    Jobs(JobRepository repository, Event<Added> added) {
        this.repository = repository;
        this.added = added;
    }

    /** Adds a chore: brief work on the database, which never waits behind computing. */
    public void addChore(String kind, long subject) {
        repository.insertChore(kind, subject, null);
        added.fire(new Added(true));
    }

    /** Adds a chore that is due at a time on the database's clock. */
    public void schedule(String kind, long subject, Instant at) {
        repository.insertChore(kind, subject, at);
    }

    /** Adds a computing job for each state. Owners take turns, so each run should end within about a second. */
    public void addComputing(String kind, long subject, long ownerId, List<String> states) {
        repository.insertComputing(kind, subject, ownerId, states);
        added.fire(new Added(false));
    }

    /** Whether a job about any of these subjects keeps failing, and so is tried only now and then. */
    public boolean anyParked(String kind, Collection<Long> subjects) {
        return repository.anyParked(kind, subjects);
    }

    /** Removes these jobs. An attempt that is under way can no longer commit. */
    public void remove(String kind, long subject) {
        repository.deleteAll(kind, subject);
    }
}
