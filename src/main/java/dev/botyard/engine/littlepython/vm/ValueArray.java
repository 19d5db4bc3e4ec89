package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.diagnostics.RuntimeError;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row of values: a script's array, and also the machine's memory and stack. Numbers are not boxed. A cell that
 * holds an array has {@link #MARK} for its number, so arithmetic pays one comparison to rule arrays out.
 */
public final class ValueArray {
    /** Also an ordinary number, in a cell with no array. */
    static final long MARK = Long.MIN_VALUE;

    private static final int SMALL_STACK = 256;

    private long[] numbers;
    /** As long as {@link #numbers}, and made when first needed. An entry counts only where the number is the mark. */
    private @Nullable ValueArray @Nullable [] arrays;

    private int length;

    ValueArray(int length) {
        this(new long[length]);
    }

    ValueArray(long[] numbers) {
        this.numbers = numbers;
        this.length = numbers.length;
    }

    static ValueArray ofRows(int[][] rows) {
        ValueArray grid = new ValueArray(rows.length);
        for (int y = 0; y < rows.length; y++) {
            ValueArray row = new ValueArray(rows[y].length);
            for (int x = 0; x < row.length; x++) {
                row.numbers[x] = rows[y][x];
            }
            grid.set(y, row);
        }
        return grid;
    }

    /** A cell as a {@code Long}, or as a list of such values. The caller has made sure that it is within the limits. */
    Object plain(int index) {
        ValueArray array = array(index);
        return array == null
                ? (Object) numbers[index]
                : IntStream.range(0, array.length).mapToObj(array::plain).toList();
    }

    /** Not a copy, and good until the row grows. Only a number other than the mark may be read or written there. */
    long[] numbers() {
        return numbers;
    }

    int length() {
        return length;
    }

    long number(int index) {
        long number = numbers[index];
        if (number == MARK && array(index) != null) {
            throw RuntimeError.arrayAsNumber();
        }
        return number;
    }

    /** Null if the cell holds a number. */
    @Nullable
    ValueArray array(int index) {
        return numbers[index] == MARK && arrays != null ? arrays[index] : null;
    }

    boolean mayHoldArrays() {
        return arrays != null;
    }

    void set(int index, long number) {
        numbers[index] = number;
        if (number == MARK && arrays != null) {
            arrays[index] = null;
        }
    }

    void set(int index, ValueArray array) {
        if (arrays == null) {
            arrays = new ValueArray[numbers.length];
        }
        arrays[index] = array;
        numbers[index] = MARK;
    }

    /** An array is shared, not copied. */
    void copy(int index, ValueArray from, int fromIndex) {
        long number = from.numbers[fromIndex];
        if (number == MARK) {
            set(index, from.array(fromIndex), MARK);
        } else {
            numbers[index] = number;
        }
    }

    void swap(int index, ValueArray other, int otherIndex) {
        long number = numbers[index];
        ValueArray array = array(index);
        copy(index, other, otherIndex);
        other.set(otherIndex, array, number);
    }

    /** Sets the array if there is one, and otherwise the number. It lets go of an array that was there. */
    void set(int index, @Nullable ValueArray array, long number) {
        if (array != null) {
            set(index, array);
            return;
        }
        numbers[index] = number;
        if (arrays != null && arrays[index] != null) {
            arrays[index] = null;
        }
    }

    /** The new cells are 0, provided that this row was never cut short. */
    void growTo(int newLength) {
        if (newLength > numbers.length) {
            reserve(Math.max(newLength, 2 * numbers.length));
        }
        length = newLength;
    }

    private void reserve(int capacity) {
        numbers = Arrays.copyOf(numbers, capacity);
        if (arrays != null) {
            arrays = Arrays.copyOf(arrays, capacity);
        }
    }

    void push(ValueArray from, int fromIndex) {
        growTo(length + 1);
        copy(length - 1, from, fromIndex);
    }

    void popInto(ValueArray to, int toIndex) {
        to.copy(toIndex, this, --length);
    }

    /** A new array of the values at these indexes. */
    ValueArray gather(int[] indexes) {
        ValueArray array = new ValueArray(indexes.length);
        for (int i = 0; i < indexes.length; i++) {
            array.copy(i, this, indexes[i]);
        }
        return array;
    }

    /** A copy that shares the arrays in its cells. */
    ValueArray copyRow() {
        ValueArray copy = new ValueArray(numbers.clone());
        copy.length = length;
        copy.arrays = arrays == null ? null : arrays.clone();
        return copy;
    }

    /** A copy that shares nothing. The caller has made sure that the tree is within the limits. */
    ValueArray copyTree() {
        ValueArray copy = new ValueArray(Arrays.copyOf(numbers, length));
        for (int i = 0; mayHoldArrays() && i < length; i++) {
            ValueArray inner = array(i);
            if (inner != null) {
                copy.set(i, inner.copyTree());
            }
        }
        return copy;
    }

    /** Lets go of what an empty stack still holds, so that one deep turn is no burden on later ones. */
    void release() {
        if (numbers.length > SMALL_STACK) {
            reserve(SMALL_STACK);
        }
        dropArrays();
    }

    /** Lets go of all arrays, for a row whose cells will be written before they are next read. */
    void dropArrays() {
        if (arrays != null) {
            Arrays.fill(arrays, null);
        }
    }
}
