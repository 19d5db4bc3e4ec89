package dev.botyard.engine.littlepython;

import dev.botyard.engine.chance.Key;
import dev.botyard.engine.chance.RandomStream;
import org.jspecify.annotations.Nullable;

/** Runs one script's instructions in one loop, so that nothing a script does uses the JVM's stack. */
final class Machine {
    private static final long RANDOM_RANGE = 4_294_967_295L;
    private static final long RANDOM_OFFSET = 2_147_483_647L;

    private final Instruction[] instructions;
    private final Cells memory;
    private final boolean[] defined;
    private final Cells stack = new Cells(0);
    private final Calls calls;
    private final Key chance;
    private @Nullable RandomStream random;
    private int turn;
    private int operationsLeft;

    /** {@code defined} says, by slot, whether that global exists. */
    Machine(Code code, Cells memory, boolean[] defined, Key chance) {
        this.instructions = code.instructions();
        this.memory = memory;
        this.defined = defined;
        this.calls = new Calls(code, memory, defined, stack);
        this.chance = chance;
    }

    /** After a {@link ScriptError} the machine is left in mid-run, and must not run again. */
    void run(int turnNumber, Budget budget) {
        turn = turnNumber;
        random = null;
        try {
            execute(budget);
        } finally {
            budget.setLeft(operationsLeft);
        }
        stack.release();
    }

    // One case to an instruction. The counters are locals so that they can stay in registers.
    @SuppressWarnings("checkstyle:MethodLength")
    private void execute(Budget budget) {
        Instruction[] code = instructions;
        Cells slots = memory;
        int left = budget.left();
        int next = 0;
        try {
            while (true) {
                Instruction step = code[next++];
                left -= step.cost();
                if (left < 0) {
                    throw budget.exhausted().at(step.statement());
                }
                int to = step.target();
                int a = step.left();
                int b = step.right();
                switch (step.op()) {
                    case Op.COPY -> slots.copy(to, slots, a);
                    case Op.ADD -> slots.set(to, Math.addExact(slots.number(a), slots.number(b)));
                    case Op.SUBTRACT -> slots.set(to, Math.subtractExact(slots.number(a), slots.number(b)));
                    case Op.MULTIPLY -> slots.set(to, Math.multiplyExact(slots.number(a), slots.number(b)));
                    case Op.DIVIDE -> slots.set(to, divide(slots.number(a), slots.number(b)));
                    case Op.REMAINDER -> slots.set(to, remainder(slots.number(a), slots.number(b)));
                    case Op.AND -> slots.copy(to, slots, slots.number(a) == 0 ? a : b);
                    case Op.OR -> slots.copy(to, slots, slots.number(a) != 0 ? a : b);
                    case Op.EQUAL -> slots.set(to, slots.number(a) == slots.number(b));
                    case Op.NOT_EQUAL -> slots.set(to, slots.number(a) != slots.number(b));
                    case Op.LESS -> slots.set(to, slots.number(a) < slots.number(b));
                    case Op.AT_MOST -> slots.set(to, slots.number(a) <= slots.number(b));
                    case Op.GREATER -> slots.set(to, slots.number(a) > slots.number(b));
                    case Op.AT_LEAST -> slots.set(to, slots.number(a) >= slots.number(b));
                    case Op.JUMP -> next = to;
                    case Op.JUMP_IF_EQUAL -> next = slots.number(a) == slots.number(b) ? to : next;
                    case Op.JUMP_IF_NOT_EQUAL -> next = slots.number(a) != slots.number(b) ? to : next;
                    case Op.JUMP_IF_LESS -> next = slots.number(a) < slots.number(b) ? to : next;
                    case Op.JUMP_IF_AT_MOST -> next = slots.number(a) <= slots.number(b) ? to : next;
                    case Op.JUMP_IF_GREATER -> next = slots.number(a) > slots.number(b) ? to : next;
                    case Op.JUMP_IF_AT_LEAST -> next = slots.number(a) >= slots.number(b) ? to : next;
                    case Op.READ_CELL -> readCell(to, arrayIn(a), indexIn(b));
                    case Op.WRITE_CELL -> {
                        left -= writeCell(arrayIn(a), indexIn(b), to);
                        if (left < 0) {
                            throw budget.exhausted().at(step.statement());
                        }
                    }
                    case Op.MAKE_ARRAY -> slots.set(to, stack.popArray(a));
                    case Op.PUSH -> stack.push(slots, a);
                    case Op.POP -> stack.popInto(slots, to);
                    case Op.CALL -> next = calls.enter(a, next - 1);
                    case Op.RETURN -> next = calls.leave(a);
                    case Op.RANDOM -> slots.set(to, nextRandom());
                    case Op.DEFINE -> defined[to] = true;
                    case Op.HALT -> {
                        return;
                    }
                    default -> throw new IllegalStateException("No such instruction: " + step.op());
                }
            }
        } catch (Fault fault) {
            throw fault.at(code[next - 1].at());
        } catch (ArithmeticException overflow) {
            throw Fault.overflow().at(code[next - 1].at());
        } finally {
            operationsLeft = left;
        }
    }

    private static long divide(long dividend, long divisor) {
        if (divisor == 0) {
            throw Fault.divisionByZero();
        }
        return divisor == -1 ? Math.negateExact(dividend) : Math.floorDiv(dividend, divisor);
    }

    private static long remainder(long dividend, long divisor) {
        if (divisor == 0) {
            throw Fault.divisionByZero();
        }
        return Math.floorMod(dividend, divisor);
    }

    private Cells arrayIn(int slot) {
        Cells array = memory.array(slot);
        if (array == null) {
            throw Fault.notAnArray(memory.number(slot));
        }
        return array;
    }

    private long indexIn(int slot) {
        long index = memory.number(slot);
        if (index < 0) {
            throw Fault.negativeIndex(index);
        }
        return index;
    }

    private void readCell(int target, Cells array, long index) {
        if (index < array.length()) {
            memory.copy(target, array, (int) index);
        } else {
            memory.set(target, 0);
        }
    }

    /** Returns how many cells the array grew by. */
    private int writeCell(Cells array, long index, int value) {
        if (index >= Limits.ARRAY_LENGTH) {
            throw Fault.arrayTooLong(index);
        }
        int added = Math.max(0, (int) index + 1 - array.length());
        array.growTo(array.length() + added);
        array.copy((int) index, memory, value);
        return added;
    }

    private long nextRandom() {
        if (random == null) {
            random = chance.stream(turn);
        }
        return random.below(RANDOM_RANGE) - RANDOM_OFFSET;
    }
}
