package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.diagnostics.RuntimeError;

/**
 * A script's generated class. Any number of threads may use it at once.
 *
 * @param prototype never runs, and only makes the instance for each turn
 * @param callDepth how many calls may be in progress: the language's limit, or fewer if they would need much stack
 */
public record Bytecode(CompiledScript prototype, int callDepth) {
    /** Returns false if it gave up. It has then spent nothing, and has left the turn in no state to be used. */
    boolean play(Turn turn, OperationBudget budget) {
        CompiledScript script = prototype.fresh();
        script.turn = turn;
        script.operationsLeft = budget.left();
        try {
            script.run(callDepth);
        } catch (GiveUp | RuntimeError | ArithmeticException | StackOverflowError fault) {
            // The stack runs out only on a thread that had next to none left. The machine needs none.
            return false;
        }
        budget.spend(budget.left() - script.operationsLeft);
        return true;
    }
}
