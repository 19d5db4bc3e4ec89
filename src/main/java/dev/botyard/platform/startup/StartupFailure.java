package dev.botyard.platform.startup;

import jakarta.enterprise.inject.spi.ObserverMethod;

/** A reason not to start that the user can remove. Its message says how, and is all that they are shown. */
public final class StartupFailure extends RuntimeException {
    /** The priority of a check of settings. Loops that had started would bury its message under their own failures. */
    public static final int BEFORE_BACKGROUND_WORK = ObserverMethod.DEFAULT_PRIORITY - 1;

    private static final long serialVersionUID = 1L;

    public StartupFailure(String problem, String remedy) {
        super(problem + System.lineSeparator() + remedy);
    }
}
