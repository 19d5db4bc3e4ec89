package dev.botyard.engine.littlepython;

import dev.botyard.engine.text.Location;

/** A fault at a place in a script. It carries no stack trace, since the fault is not the service's. */
public final class ScriptError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic diagnostic;

    public ScriptError(Diagnostic diagnostic) {
        super(diagnostic.detail(), null, false, false);
        this.diagnostic = diagnostic;
    }

    public ScriptError(String code, String detail, Location at) {
        this(new Diagnostic(code, detail, at));
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
