package dev.botyard.faults;

/** A promise that one game broke. */
record Finding(Kind kind, String game, String detail) {
    enum Kind {
        LOST_GAME,
        DOUBLED_GAME,
        LOST_SUBMISSION,
        REFUSED_YET_PLAYED,
        LOST_DRAFT,
        DOUBLED_TURN,
        SKIPPED_TURN,
        WRONG_REPLAY,
        WRONG_RESULT,
        UNTRUE_SNAPSHOT,
        UNTRUE_STREAM,
        STUCK_GAME
    }
}
