package dev.botyard.engine.littlepython;

import dev.botyard.engine.chance.Key;
import dev.botyard.engine.littlepython.vm.OperationBudget;
import dev.botyard.engine.littlepython.vm.ScriptInstance;
import org.jspecify.annotations.Nullable;

/** Runs the scripts of one game, one a turn, and keeps their globals and their count of operations. For one thread. */
public final class Interpreter {
    private final Key chance;
    private final OperationBudget budget = new OperationBudget();
    private long operationsUsed;
    private long effort;
    private @Nullable Script script;
    private @Nullable ScriptInstance instance;

    /** Out of date while {@link #changed} is set. */
    private Variables variables;

    private boolean changed;

    /** {@code chance} is the source of {@code rand}, with a stream for each turn. */
    public Interpreter(Variables variables, long operationsUsed, Key chance) {
        this.variables = variables;
        this.operationsUsed = operationsUsed;
        this.chance = chance;
    }

    /**
     * Runs a script once. It need not be the one that ran before.
     *
     * @param sensors the values of the {@link Environment}'s sensors, in their order
     * @return the value of the environment's output, or 0 if that is an array
     * @throws ScriptError if the script fails or did not compile; the variables and the count stay as they were
     */
    public long run(Script next, int[] sensors, int turn) {
        ScriptInstance running = open(next);
        try {
            long output = running.run(sensors, turn, budget, next.tier().bytecode());
            keepTurn(next);
            return output;
        } catch (ScriptError error) {
            dropTurn();
            throw error;
        } finally {
            effort += budget.spent();
        }
    }

    /**
     * As {@link #run}, for a script of an {@link Environment#withGrid environment with a grid}. Such a game goes on
     * after an error, so the operations of a failed turn count too.
     */
    public Output runOnGrid(Script next, int[] sensors, int[][] grid, int turn) {
        if (instance == null) {
            // The arrays are read from their text again, which a script can bring about in every turn by failing.
            effort += variables.arrays().values().stream()
                    .mapToLong(String::length)
                    .sum();
        }
        ScriptInstance running = open(next);
        try {
            Output output =
                    running.runOnGrid(sensors, grid, turn, budget, next.tier().bytecode());
            keepTurn(next);
            return output;
        } catch (ScriptError error) {
            dropTurn();
            operationsUsed += budget.spentWithinLimit();
            throw error;
        } finally {
            effort += budget.spent();
        }
    }

    @SuppressWarnings("ReferenceEquality") // An equal script that was compiled apart only costs a new instance.
    private ScriptInstance open(Script next) {
        if (instance == null || script != next) {
            instance = new ScriptInstance(next.code(), variables(), chance);
            script = next;
        }
        budget.open(operationsUsed);
        return instance;
    }

    private void keepTurn(Script played) {
        // Bytecode cannot speed up a turn that fails, so only the others count towards compiling.
        played.tier().count(budget.spent());
        operationsUsed += budget.spent();
        changed = true;
    }

    private void dropTurn() {
        variables = variables();
        instance = null;
    }

    public Variables variables() {
        if (changed && instance != null) {
            variables = instance.variables();
            changed = false;
        }
        return variables;
    }

    /** Whether the last turn succeeded, and was played by bytecode, given that the script had some. */
    boolean stayedInBytecode() {
        return instance != null && !instance.bytecodeGaveUp();
    }

    /** In the whole game. */
    public long operationsUsed() {
        return operationsUsed;
    }

    /** The operations that this interpreter has run, those of a failed turn included. */
    public long effort() {
        return effort;
    }
}
