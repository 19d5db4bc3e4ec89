package dev.botyard.engine.littlepython;

/**
 * The calls in progress. A function's variables have fixed slots, so a call moves the values that an outer call may
 * need to the stack, and its return brings them back. A local borrows the slot of the global of its name, which is
 * free because that global does not exist, and only the top level can make one.
 */
final class Calls {
    private final Code code;
    private final Cells memory;
    private final boolean[] defined;
    private final Cells stack;
    private final Cells result = new Cells(1);
    /** The number of each active call's instruction. */
    private final int[] sites;

    private int depth;

    Calls(Code code, Cells memory, boolean[] defined, Cells stack) {
        this.code = code;
        this.memory = memory;
        this.defined = defined;
        this.stack = stack;
        this.sites = new int[code.routines().length == 0 ? 0 : Limits.CALL_DEPTH];
    }

    /** Starts a call, and returns the instruction to go on at. */
    int enter(int function, int site) {
        if (depth == Limits.CALL_DEPTH) {
            throw Fault.callsTooDeep();
        }
        sites[depth++] = site;
        Code.Routine routine = code.routines()[function];
        int argument = stack.length() - routine.parameters().length;
        for (int slot : routine.parameters()) {
            memory.swap(slot, stack, argument++);
        }
        for (int slot : routine.locals()) {
            if (!defined[slot]) {
                stack.push(memory, slot);
                memory.set(slot, 0);
            }
        }
        return routine.entry();
    }

    /** Ends the innermost call with the value in a slot, and returns the instruction to go on at. */
    int leave(int value) {
        int site = sites[--depth];
        Instruction call = code.instructions()[site];
        Code.Routine routine = code.routines()[call.left()];
        result.copy(0, memory, value);
        int[] locals = routine.locals();
        for (int i = locals.length - 1; i >= 0; i--) {
            if (!defined[locals[i]]) {
                stack.popInto(memory, locals[i]);
            }
        }
        int[] parameters = routine.parameters();
        for (int i = parameters.length - 1; i >= 0; i--) {
            stack.popInto(memory, parameters[i]);
        }
        memory.copy(call.target(), result, 0);
        return site + 1;
    }
}
