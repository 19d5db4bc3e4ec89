package dev.botyard.engine.littlepython.bytecode;

import dev.botyard.engine.littlepython.syntax.Statement;
import java.util.List;
import java.util.Map;

/**
 * A function, or the top level.
 *
 * @param method named by a number, since no text of a script may get into its class
 * @param locals by name, the parameters first
 * @param borrowed the names that are global or local in a call, as that global exists or not when it begins
 */
record Scope(
        String method,
        List<Statement> body,
        int parameterCount,
        Map<String, Variable> locals,
        List<String> borrowed,
        Variable result) {
    /** How the name of a function's method begins. */
    static final String FUNCTION = "f";

    List<Variable> parameters() {
        return locals.values().stream().limit(parameterCount).toList();
    }
}
