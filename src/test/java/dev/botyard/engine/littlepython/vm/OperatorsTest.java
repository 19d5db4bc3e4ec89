package dev.botyard.engine.littlepython.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The masks against the plain tests that they stand in for. */
class OperatorsTest {
    private static final long[] EDGES = LongStream.of(0, 3, 8, 1L << 31, 1L << 32, 1L << 62, Long.MAX_VALUE)
            .flatMap(edge -> LongStream.of(edge - 1, edge, edge + 1, 1 - edge, -edge, -1 - edge))
            .distinct()
            .toArray();

    @Test
    void everyPairOfEdgesGivesThePlainResult() {
        for (long a : EDGES) {
            for (long b : EDGES) {
                assertThat(List.of(
                                Operators.less(a, b),
                                Operators.atMost(a, b),
                                Operators.greater(a, b),
                                Operators.atLeast(a, b),
                                Operators.equal(a, b),
                                Operators.notEqual(a, b),
                                Operators.and(a, b),
                                Operators.or(a, b)))
                        .as("%d and %d", a, b)
                        .containsExactly(
                                bit(a < b),
                                bit(a <= b),
                                bit(a > b),
                                bit(a >= b),
                                bit(a == b),
                                bit(a != b),
                                a == 0 ? a : b,
                                a == 0 ? b : a);
                if (b != 0) {
                    assertThat(Operators.remainder(a, b)).isEqualTo(Math.floorMod(a, b));
                }
                if (b != 0 && !(a == Long.MIN_VALUE && b == -1)) {
                    assertThat(Operators.divide(a, b)).isEqualTo(Math.floorDiv(a, b));
                }
            }
        }
    }

    private static long bit(boolean truth) {
        return truth ? 1 : 0;
    }
}
