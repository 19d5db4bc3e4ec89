package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.ScriptError;
import dev.botyard.engine.littlepython.compile.Code;
import dev.botyard.engine.littlepython.compile.Instruction;
import dev.botyard.engine.littlepython.compile.Opcode;
import dev.botyard.engine.littlepython.compile.Relation;
import dev.botyard.engine.littlepython.diagnostics.RuntimeError;

/** Runs one script's instructions in one loop, so that nothing a script does uses the JVM's stack. */
final class VirtualMachine {
    private final Code code;
    private final ValueArray memory;
    /** By slot, whether that global exists. */
    private final boolean[] defined;

    private final ValueArray stack = new ValueArray(0);
    private final CallStack calls;

    VirtualMachine(Code code) {
        this.code = code;
        this.memory = new ValueArray(code.memory().clone());
        this.defined = new boolean[memory.length()];
        this.calls = new CallStack(code, memory, defined, stack);
    }

    /** After a {@link ScriptError} the machine is left in mid-run, and must not run again. */
    void run(Turn turn, OperationBudget budget) {
        load(turn);
        execute(turn, budget);
        keep(turn);
        memory.dropArrays();
        stack.release();
    }

    private void load(Turn turn) {
        // The memory holds no array between turns, so numbers can be written straight into it.
        long[] slots = memory.numbers();
        System.arraycopy(code.memory(), 0, slots, 0, code.builtInSlots());
        for (int slot = 0; slot < Math.min(turn.sensors.length, code.builtInSlots()); slot++) {
            slots[slot] = turn.sensors[slot];
        }
        if (turn.grid != null) {
            memory.set(turn.sensors.length, turn.grid);
        }
        for (int i = 0; i < turn.exists.length; i++) {
            int slot = code.globals()[i].slot();
            memory.copy(slot, turn.globals, i);
            defined[slot] = turn.exists[i];
        }
    }

    private void keep(Turn turn) {
        for (int i = 0; i < turn.exists.length; i++) {
            int slot = code.globals()[i].slot();
            // Otherwise the slot may hold what a local left there.
            if (defined[slot]) {
                turn.exists[i] = true;
                turn.globals.set(i, memory.array(slot), memory.numbers()[slot]);
            }
        }
    }

    // The common instructions are told apart by tests, which a processor predicts better than one switch's jump.
    private void execute(Turn turn, OperationBudget budget) {
        long[] slots = memory.numbers();
        Instruction step = code.instructions()[0];
        try {
            while (true) {
                budget.spend(step.cost, step);
                int op = step.op;
                Instruction next = step.next;
                if (op <= Opcode.REMAINDER) {
                    set(slots, step, arithmetic(op, left(slots, step), right(slots, step)));
                } else if (op == Opcode.COMPARE) {
                    slots[step.target] = compare(slots, step);
                } else if (op == Opcode.JUMP_IF) {
                    next = compare(slots, step) != 0 ? step.jump : next;
                } else if (op == Opcode.COPY) {
                    copy(slots, step.target, step.left);
                } else if (op == Opcode.READ_CELL) {
                    readCell(slots, step, arrayIn(step.left), index(right(slots, step)));
                } else if (op <= Opcode.OR) {
                    choose(slots, step, (left(slots, step) == 0) == (op == Opcode.AND));
                } else if (op == Opcode.HALT) {
                    return;
                } else {
                    next = perform(slots, step, turn, budget);
                }
                step = next;
            }
        } catch (RuntimeError fault) {
            throw fault.at(step.at);
        } catch (ArithmeticException overflow) {
            throw RuntimeError.overflow().at(step.at);
        }
    }

    /** Runs one of the rarer instructions, and returns the next. */
    private Instruction perform(long[] slots, Instruction step, Turn turn, OperationBudget budget) {
        switch (step.op) {
            case Opcode.JUMP -> {
                return step.jump;
            }
            case Opcode.CALL -> {
                calls.enter(step.left);
                return step.jump;
            }
            case Opcode.RETURN -> {
                Instruction call = calls.leave();
                copy(slots, call.target, step.left);
                return call.next;
            }
            case Opcode.WRITE_CELL ->
                budget.spend(writeCell(arrayIn(step.left), index(right(slots, step)), step.target), step);
            case Opcode.MAKE_ARRAY -> memory.set(step.target, memory.gather(step.parts));
            case Opcode.PUSH -> stack.push(memory, step.left);
            case Opcode.POP -> stack.popInto(memory, step.target);
            case Opcode.RANDOM -> slots[step.target] = turn.nextRandom();
            case Opcode.DEFINE -> defined[step.target] = true;
            case Opcode.CLEAR_LOCAL -> slots[step.target] = defined[step.target] ? slots[step.target] : 0;
            case Opcode.OPEN_FRAME -> calls.openFrame(step.left);
            case Opcode.CLOSE_FRAME -> calls.closeFrame(step.left);
            case Opcode.NOTE_OUTPUT -> turn.outputSetAt = step.at;
            default -> throw new IllegalStateException("No such instruction: " + step.op);
        }
        return step.next;
    }

    // Only a slot that holds the mark needs `memory`, which knows whether an array is there.
    private long left(long[] slots, Instruction step) {
        long number = slots[step.left];
        return number == ValueArray.MARK ? memory.number(step.left) : number;
    }

    private long right(long[] slots, Instruction step) {
        long number = slots[step.right];
        return number == ValueArray.MARK ? memory.number(step.right) : number;
    }

    private void set(long[] slots, Instruction step, long number) {
        if (number == ValueArray.MARK) {
            memory.set(step.target, number);
        } else {
            slots[step.target] = number;
        }
    }

    private int compare(long[] slots, Instruction step) {
        return Relation.test(step.relation, left(slots, step), right(slots, step));
    }

    /** Both operands' places are read first, so that picking one takes no branch. */
    private void choose(long[] slots, Instruction step, boolean takeLeft) {
        int left = step.left;
        int right = step.right;
        copy(slots, step.target, takeLeft ? left : right);
    }

    private void copy(long[] slots, int to, int from) {
        long number = slots[from];
        if (number == ValueArray.MARK) {
            memory.copy(to, memory, from);
        } else {
            slots[to] = number;
        }
    }

    private static long arithmetic(int op, long left, long right) {
        return switch (op) {
            case Opcode.ADD -> Math.addExact(left, right);
            case Opcode.SUBTRACT -> Math.subtractExact(left, right);
            case Opcode.MULTIPLY -> Math.multiplyExact(left, right);
            case Opcode.DIVIDE -> Operators.divide(left, right);
            default -> Operators.remainder(left, right);
        };
    }

    private ValueArray arrayIn(int slot) {
        ValueArray array = memory.array(slot);
        if (array == null) {
            throw RuntimeError.notAnArray(memory.number(slot));
        }
        return array;
    }

    private static long index(long index) {
        if (index < 0) {
            throw RuntimeError.negativeIndex(index);
        }
        return index;
    }

    private void readCell(long[] slots, Instruction step, ValueArray array, long index) {
        if (index < array.length()) {
            memory.copy(step.target, array, (int) index);
        } else {
            slots[step.target] = 0;
        }
    }

    /** Returns how many cells the array grew by. */
    private int writeCell(ValueArray array, long index, int value) {
        if (index >= Limits.ARRAY_LENGTH) {
            throw RuntimeError.arrayTooLong(index);
        }
        int added = Math.max(0, (int) index + 1 - array.length());
        array.growTo(array.length() + added);
        array.copy((int) index, memory, value);
        return added;
    }
}
