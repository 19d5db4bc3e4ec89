package dev.botyard.engine;

/** What one seat plays in a turn. Two programs are equal when sending one repeats the other. */
public interface Program {
    /**
     * Whether this is code that chooses a move when it runs. A script is untrusted, stays its owner's secret, and
     * once submitted is the draft of later turns.
     */
    boolean isScript();

    /** A hint that it will be played about this many times as much again as it has so far. It changes no result. */
    default void expectMore(double times) {}
}
