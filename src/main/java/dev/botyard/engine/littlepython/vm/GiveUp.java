package dev.botyard.engine.littlepython.vm;

/** Bytecode has met a fault, or a case that it was not written for, and leaves the turn to the machine. */
final class GiveUp extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GiveUp() {
        super(null, null, false, false);
    }
}
