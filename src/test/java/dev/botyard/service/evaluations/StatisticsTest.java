package dev.botyard.service.evaluations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    @Test
    void aSmallSampleHasTheTextbookFigures() {
        Distribution sample = of(2, 4, 4, 4, 5, 5, 7, 9);

        assertThat(sample.mean()).isEqualTo(5);
        assertThat(sample.standardDeviation()).isCloseTo(Math.sqrt(32.0 / 7), within(1e-12));
        assertThat(List.of(0, 10, 50, 75, 100).stream().map(sample::percentile))
                .containsExactly(2.0, 3.4, 4.5, 5.5, 9.0);
        assertThat(sample.interval().high()).isCloseTo(6.7875, within(1e-4));
    }

    @Test
    void aSingleValueIsItsOwnIntervalAndEveryPercentile() {
        Distribution one = of(7);

        assertThat(one.interval()).isEqualTo(new Interval(7, 7));
        assertThat(one.standardDeviation()).isZero();
        assertThat(one.percentile(99)).isEqualTo(7);
        assertThat(one.histogram()).containsExactly(new Summary.Bin(7, 7, 1));
    }

    @ParameterizedTest
    @CsvSource({"2, 12.7062", "10, 2.2622", "11, 2.2281", "31, 2.0423", "1001, 1.9623", "100000, 1.9600"})
    void theIntervalUsesStudentsT(int count, double t) {
        assertThat(Interval.ofMean(0, Math.sqrt(count), count).high()).isCloseTo(t, within(2e-4));
    }

    @Test
    void binsAreRoundAndFewAndHoldEveryValue() {
        assertThat(of(IntStream.rangeClosed(7, 104).toArray()).histogram())
                .hasSize(20)
                .startsWith(new Summary.Bin(5, 9, 3))
                .endsWith(new Summary.Bin(100, 104, 5));
        assertThat(of(0, Integer.MAX_VALUE).histogram())
                .hasSize(11)
                .endsWith(new Summary.Bin(2_000_000_000, Integer.MAX_VALUE, 1));
    }

    private static Distribution of(int... values) {
        Distribution distribution = new Distribution();
        IntStream.of(values).forEach(distribution::add);
        return distribution;
    }
}
