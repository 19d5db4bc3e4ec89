package dev.botyard.platform.jobs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What becomes of a job after a commit. */
public sealed interface Next {
    Next DONE = new Done();

    record Done() implements Next {}

    /** The job goes back in line with this state. With no time it is due at once. */
    record Again(String state, @Nullable Instant at) implements Next {}

    static Next again(String state) {
        return new Again(state, null);
    }

    static Next at(Instant time) {
        return new Again("", time);
    }
}
