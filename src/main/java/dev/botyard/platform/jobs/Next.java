package dev.botyard.platform.jobs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What becomes of a job after a commit. */
public sealed interface Next {
    Next DONE = new Done();

    record Done() implements Next {}

    /**
     * The job goes back in line with this state. With no time it is due at once.
     *
     * @param turnsCeded how many more turns its owner's other computing jobs may have before its next
     */
    record Again(String state, @Nullable Instant at, int turnsCeded) implements Next {}

    static Next again(String state) {
        return again(state, 0);
    }

    static Next again(String state, int turnsCeded) {
        return new Again(state, null, turnsCeded);
    }

    static Next at(Instant time) {
        return new Again("", time, 0);
    }
}
