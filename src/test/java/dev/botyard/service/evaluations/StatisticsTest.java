package dev.botyard.service.evaluations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.botyard.engine.Ending;
import dev.botyard.service.batches.GameResult;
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

    @Test
    void aPairOfDuelsIsOneSample() {
        Summary.Duels duels = ofMargins(10, -6, 20, -12, 3, 3, 0, -4).summary();

        // The pairs' means are 2, 4, 3 and -2, and t for three degrees of freedom is 3.1824.
        assertThat(duels.meanMargin()).isEqualTo(1.75);
        assertThat(duels.marginInterval().high()).isCloseTo(1.75 + 3.1824 * Math.sqrt(20.75 / 3) / 2, within(1e-3));
        assertThat(List.of(duels.wins(), duels.losses(), duels.ties())).containsExactly(4, 3, 1);
        assertThat(duels.winRate()).isEqualTo(4.5 / 8);
        assertThat(duels.winRateInterval().low())
                .isCloseTo(4.5 / 8 - 3.1824 * Math.sqrt(0.296875 / 3) / 2, within(1e-3));
        assertThat(duels.winRateInterval().high()).isEqualTo(1);
    }

    @Test
    void aPerfectRecordLeavesRoomForDoubt() {
        assertThat(ofMargins(IntStream.rangeClosed(1, 100).toArray())
                        .summary()
                        .winRateInterval()
                        .low())
                .isCloseTo(0.9289, within(1e-4));
        assertThat(ofMargins(-1, -1).summary().winRateInterval()).isEqualTo(new Interval(0, 0.975));
    }

    private static DuelTally ofMargins(int... margins) {
        DuelTally tally = DuelTally.empty();
        for (int game = 0; game < margins.length; game += 2) {
            tally.add(game, List.of(result(0, margins[game]), result(1, margins[game + 1])));
        }
        return tally;
    }

    private static GameResult result(int seat, int margin) {
        Ending ending = margin == 0 ? Ending.of("turn_limit") : Ending.won("turn_limit", margin > 0 ? seat : 1 - seat);
        return new GameResult(seat, 50 + margin, 50, ending, List.of(), List.of());
    }

    private static Distribution of(int... values) {
        Distribution distribution = new Distribution();
        IntStream.of(values).forEach(distribution::add);
        return distribution;
    }
}
