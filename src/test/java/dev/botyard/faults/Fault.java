package dev.botyard.faults;

/** What the fault test does to a service in play. */
enum Fault {
    KILL_INSTANCE,
    SIGTERM_INSTANCE,
    CRASH_DATABASE,
    SILENCE_DATABASE,
    CUT_BEFORE_COMMIT,
    CUT_AFTER_COMMIT,
    CUT_ANSWER
}
