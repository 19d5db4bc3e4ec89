package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.compile.Code;
import dev.botyard.engine.littlepython.compile.Instruction;
import dev.botyard.engine.littlepython.diagnostics.RuntimeError;

/**
 * The calls in progress. A function's variables have fixed slots, so a call moves the values that an outer call may
 * need to the stack, and its return brings them back. A local borrows the slot of the global of its name, which is
 * free because that global does not exist, and only the top level can make one.
 */
final class CallStack {
    private final Code code;
    private final ValueArray memory;
    private final boolean[] defined;
    private final ValueArray stack;
    /** The number of each active call's instruction. */
    private final int[] sites;

    private int depth;

    CallStack(Code code, ValueArray memory, boolean[] defined, ValueArray stack) {
        this.code = code;
        this.memory = memory;
        this.defined = defined;
        this.stack = stack;
        this.sites = new int[Limits.CALL_DEPTH];
    }

    void enter(int site) {
        if (depth == Limits.CALL_DEPTH) {
            throw RuntimeError.callsTooDeep();
        }
        sites[depth++] = site;
    }

    /** Ends the innermost call, and returns the instruction that made it. */
    Instruction leave() {
        return code.instructions()[sites[--depth]];
    }

    void openFrame(int number) {
        Code.Frame frame = code.frames()[number];
        int argument = stack.length() - frame.parameters().length;
        for (int slot : frame.parameters()) {
            memory.swap(slot, stack, argument++);
        }
        for (int slot : frame.locals()) {
            if (!defined[slot]) {
                stack.push(memory, slot);
                memory.set(slot, 0);
            }
        }
    }

    void closeFrame(int number) {
        Code.Frame frame = code.frames()[number];
        int[] locals = frame.locals();
        for (int i = locals.length - 1; i >= 0; i--) {
            if (!defined[locals[i]]) {
                stack.popInto(memory, locals[i]);
            }
        }
        int[] parameters = frame.parameters();
        for (int i = parameters.length - 1; i >= 0; i--) {
            stack.popInto(memory, parameters[i]);
        }
    }
}
