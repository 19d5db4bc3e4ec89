package dev.botyard.engine.escape;

/** Which robots of a crash earn points. */
public enum CrashScoring {
    /** All of them. */
    PER_ROBOT,
    /** Those that ran into something, so a new heap leaves one out. */
    PER_COLLISION;

    int robotsCounted(int robots, boolean onOldHeap) {
        return this == PER_COLLISION && !onOldHeap ? robots - 1 : robots;
    }
}
