package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * All that bytecode calls besides the {@link Operators}. A value of either kind comes as two arguments: an array, and a
 * number that counts only if the array is null. The script comes last, because it is put on the JVM's stack last.
 */
public final class Support {
    private Support() {}

    /** Before each round of a loop, and at the end of each call and of the turn. */
    public static void spend(int operations, CompiledScript script) {
        script.operationsLeft -= operations;
        if (script.operationsLeft < 0) {
            throw new GiveUp();
        }
    }

    /** Returns how many more calls may begin inside this one. */
    public static int enter(int callDepth) {
        if (callDepth == 0) {
            throw new GiveUp();
        }
        return callDepth - 1;
    }

    public static long random(CompiledScript script) {
        return script.turn.nextRandom();
    }

    public static void noteOutput(int line, int column, CompiledScript script) {
        script.turn.outputSetAt = new Location(line, column);
    }

    public static long number(@Nullable ValueArray array, long number) {
        if (array != null) {
            throw new GiveUp();
        }
        return number;
    }

    /** Makes a value fit a method's one result. {@link #held} gives its other half. */
    public static @Nullable ValueArray hold(@Nullable ValueArray array, long number, CompiledScript script) {
        script.held = number;
        return array;
    }

    public static long held(CompiledScript script) {
        return script.held;
    }

    public static @Nullable ValueArray andValue(
            long left, @Nullable ValueArray array, long number, CompiledScript script) {
        return hold(left == 0 ? null : array, Operators.and(left, number), script);
    }

    public static @Nullable ValueArray orValue(
            long left, @Nullable ValueArray array, long number, CompiledScript script) {
        return hold(left == 0 ? array : null, Operators.or(left, number), script);
    }

    public static ValueArray newArray(int length) {
        return new ValueArray(length);
    }

    /** Fills a cell of a new array. */
    public static ValueArray withNumber(ValueArray literal, long number, int index) {
        literal.numbers()[index] = number;
        return literal;
    }

    public static ValueArray withValue(ValueArray literal, @Nullable ValueArray array, long number, int index) {
        literal.set(index, array, number);
        return literal;
    }

    /** Also gives up on the one number that is the mark. */
    public static long numberAt(@Nullable ValueArray row, long index) {
        if (row == null || index < 0) {
            throw new GiveUp();
        }
        long number = index < row.length() ? row.numbers()[(int) index] : 0;
        if (number == ValueArray.MARK) {
            throw new GiveUp();
        }
        return number;
    }

    /** Null if the cell holds a number. */
    public static @Nullable ValueArray arrayAt(@Nullable ValueArray row, long index) {
        if (row == null || index < 0) {
            throw new GiveUp();
        }
        return index < row.length() ? row.array((int) index) : null;
    }

    public static @Nullable ValueArray valueAt(@Nullable ValueArray row, long index, CompiledScript script) {
        ValueArray array = arrayAt(row, index);
        return hold(array, row != null && index < row.length() ? row.numbers()[(int) index] : 0, script);
    }

    public static void setNumberAt(long number, @Nullable ValueArray row, long index, CompiledScript script) {
        reaching(row, index, script).set((int) index, number);
    }

    public static void setValueAt(
            @Nullable ValueArray array, long number, @Nullable ValueArray row, long index, CompiledScript script) {
        reaching(row, index, script).set((int) index, array, number);
    }

    /** The row, grown to have this cell. */
    private static ValueArray reaching(@Nullable ValueArray row, long index, CompiledScript script) {
        if (row == null || index < 0 || index >= Limits.ARRAY_LENGTH) {
            throw new GiveUp();
        }
        if (index >= row.length()) {
            spend((int) index + 1 - row.length(), script);
            row.growTo((int) index + 1);
        }
        return row;
    }

    public static long sensor(int number, CompiledScript script) {
        return script.turn.sensor(number);
    }

    public static @Nullable ValueArray grid(CompiledScript script) {
        return script.turn.grid;
    }

    public static long numberIn(int global, CompiledScript script) {
        return script.turn.globals.number(global);
    }

    public static @Nullable ValueArray valueIn(int global, CompiledScript script) {
        ValueArray globals = script.turn.globals;
        return hold(globals.array(global), globals.numbers()[global], script);
    }

    public static boolean exists(int global, CompiledScript script) {
        return script.turn.exists[global];
    }

    /** For a name that bytecode takes to be local, though an earlier script may have made it a global. */
    public static void checkAbsent(int global, CompiledScript script) {
        if (exists(global, script)) {
            throw new GiveUp();
        }
    }

    /** For a global that {@link #numberIn} has read, and whose cell therefore has no array. */
    public static void keepNumber(long number, boolean exists, int global, CompiledScript script) {
        script.turn.globals.numbers()[global] = number;
        script.turn.exists[global] = exists;
    }

    public static void keepValue(
            @Nullable ValueArray array, long number, boolean exists, int global, CompiledScript script) {
        script.turn.globals.set(global, array, number);
        script.turn.exists[global] = exists;
    }
}
