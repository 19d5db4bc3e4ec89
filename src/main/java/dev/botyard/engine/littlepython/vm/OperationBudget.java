package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.compile.Instruction;
import dev.botyard.engine.littlepython.diagnostics.RuntimeError;

/** The operations that the open turn may still use: the turn's limit, or what the game has left if that is less. */
public final class OperationBudget {
    private int granted;
    /** Negative once the turn has used too many. */
    private int left;

    public void open(long usedInGame) {
        granted = (int) Math.min(Limits.OPERATIONS_PER_TURN, Limits.OPERATIONS_PER_GAME - usedInGame);
        left = granted;
    }

    public int spent() {
        return granted - left;
    }

    public int spentWithinLimit() {
        return Math.min(granted, spent());
    }

    int left() {
        return left;
    }

    void spend(int operations) {
        left -= operations;
        if (left < 0) {
            throw exhausted();
        }
    }

    /** For the machine, which knows the statement to blame. */
    void spend(int operations, Instruction step) {
        left -= operations;
        if (left < 0) {
            throw exhausted().at(step.statement);
        }
    }

    private RuntimeError exhausted() {
        return granted == Limits.OPERATIONS_PER_TURN ? RuntimeError.turnOperations() : RuntimeError.gameOperations();
    }
}
