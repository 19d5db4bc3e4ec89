package dev.botyard.engine.chance;

/** SplitMix64. */
public final class RandomStream {
    private long state;

    RandomStream(long state) {
        this.state = state;
    }

    public long next() {
        state += 0x9E3779B97F4A7C15L;
        return mix(state);
    }

    /** The unsigned remainder of the next number by a positive {@code bound}. */
    public long below(long bound) {
        return Long.remainderUnsigned(next(), bound);
    }

    public int below(int bound) {
        return (int) below((long) bound);
    }

    static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
