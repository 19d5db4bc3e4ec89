package dev.botyard.engine.littlepython.vm;

import dev.botyard.engine.littlepython.diagnostics.RuntimeError;

/**
 * The operators on numbers. An overflow is an {@link ArithmeticException}. Masks of a sign stand in for tests of the
 * operands: a processor would often guess those wrong, and the JVM would compile a script again whenever one of them
 * first went the other way.
 */
public final class Operators {
    private Operators() {}

    public static long add(long left, long right) {
        return Math.addExact(left, right);
    }

    public static long subtract(long left, long right) {
        return Math.subtractExact(left, right);
    }

    public static long multiply(long left, long right) {
        return Math.multiplyExact(left, right);
    }

    public static long divide(long dividend, long divisor) {
        if (divisor == 0) {
            throw RuntimeError.divisionByZero();
        }
        if (divisor > 0) {
            return dividend / divisor + ((dividend % divisor) >> 63);
        }
        return divisor == -1 ? Math.negateExact(dividend) : Math.floorDiv(dividend, divisor);
    }

    public static long remainder(long dividend, long divisor) {
        if (divisor == 0) {
            throw RuntimeError.divisionByZero();
        }
        if (divisor < 0) {
            return Math.floorMod(dividend, divisor);
        }
        // Dividing is slow, and scripts mostly wrap round 2, 4 or 8 ways.
        if ((divisor & (divisor - 1)) == 0) {
            return dividend & (divisor - 1);
        }
        long rest = dividend % divisor;
        return rest + (divisor & (rest >> 63));
    }

    public static long and(long left, long right) {
        return right & -notEqual(left, 0);
    }

    public static long or(long left, long right) {
        return left | (right & -equal(left, 0));
    }

    public static long equal(long left, long right) {
        return notEqual(left, right) ^ 1;
    }

    public static long notEqual(long left, long right) {
        long difference = left ^ right;
        return (difference | -difference) >>> 63;
    }

    /** The sign of the difference, put right where the subtraction overflows. */
    public static long less(long a, long b) {
        long difference = a - b;
        return (difference ^ ((a ^ b) & (difference ^ a))) >>> 63;
    }

    public static long greater(long left, long right) {
        return less(right, left);
    }

    public static long atMost(long left, long right) {
        return less(right, left) ^ 1;
    }

    public static long atLeast(long left, long right) {
        return less(left, right) ^ 1;
    }
}
