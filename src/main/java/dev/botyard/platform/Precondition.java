package dev.botyard.platform;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The state in which a caller expects to find something. A tag names one state of it.
 *
 * @param wanted null if the caller takes any state, absence included
 */
public record Precondition(@Nullable States wanted, States unwanted) {
    /** The states with these tags and, with {@code any}, each one in which the thing exists. */
    public record States(boolean any, Set<String> tags) {
        boolean include(boolean exists, @Nullable String tag) {
            return (any && exists) || (tag != null && tags.contains(tag));
        }
    }

    public boolean wants(boolean exists, @Nullable String tag) {
        return wanted == null || wanted.include(exists, tag);
    }

    public boolean rulesOut(boolean exists, @Nullable String tag) {
        return unwanted.include(exists, tag);
    }

    /** Call this after a change's other checks, under the lock that it is made with. */
    public void require(boolean exists, @Nullable String tag) {
        if (!wants(exists, tag) || rulesOut(exists, tag)) {
            throw failure();
        }
    }

    /** For something that has no tags. */
    public void require(boolean exists) {
        require(exists, null);
    }

    public static Refusal failure() {
        return new Refusal(
                Refusal.Kind.PRECONDITION_FAILED,
                "precondition_failed",
                "The request's If-Match or If-None-Match does not hold for what is stored now, so nothing was done.");
    }
}
