package dev.botyard.engine.littlepython.vm;

/**
 * A script in JVM bytecode, with an instance for each turn. The generated subclass has a field for each global and a
 * method for each function. It reports no error: at any fault it gives up, and the {@link VirtualMachine} plays the
 * turn from its start.
 */
public abstract class CompiledScript {
    @SuppressWarnings("NullAway.Init") // Set before it runs, so that generated code never gets hold of it.
    Turn turn;

    /** Negative once the turn has used too many. */
    int operationsLeft;

    /** A value is an array or null, and a number. A method returns the first, and leaves the second here. */
    long held;

    /** Another instance of this class, with all its fields 0. */
    protected abstract CompiledScript fresh();

    /** Reads the turn's globals, runs the script with room for this many calls, and writes the globals back. */
    protected abstract void run(int callDepth);
}
