package dev.botyard.platform.startup;

/** A reason not to start that the user can remove. Its message says how, and is all that they are shown. */
public final class StartupFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public StartupFailure(String problem, String remedy) {
        super(problem + System.lineSeparator() + remedy);
    }
}
