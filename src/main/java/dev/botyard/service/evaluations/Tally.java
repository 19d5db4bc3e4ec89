package dev.botyard.service.evaluations;

import static java.util.Objects.requireNonNull;

import dev.botyard.service.batches.GameResult;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of an evaluation's games until the last is played. It grows with the number of different scores,
 * not of games. Stored as JSON. With no baseline program, its counts and the differences stay empty.
 *
 * @param pairDifferences for duels only
 */
record Tally(
        ProgramTally program,
        ProgramTally baseline,
        Distribution differences,
        @Nullable Pairs pairDifferences) {
    static Tally empty(boolean duels) {
        return new Tally(
                ProgramTally.empty(duels), ProgramTally.empty(duels), new Distribution(), duels ? Pairs.empty() : null);
    }

    int games() {
        return program.scores().size();
    }

    /** Counts the games on one seed. */
    void add(int firstGame, List<GameResult> ofProgram, List<GameResult> ofBaseline) {
        program.add(firstGame, ofProgram);
        if (ofBaseline.isEmpty()) {
            return;
        }
        baseline.add(firstGame, ofBaseline);
        int[] gains = IntStream.range(0, ofProgram.size())
                .map(seat -> ofProgram.get(seat).margin() - ofBaseline.get(seat).margin())
                .toArray();
        IntStream.of(gains).forEach(differences::add);
        if (pairDifferences != null) {
            pairDifferences.add(gains);
        }
    }

    void addAll(Tally other) {
        program.addAll(other.program);
        baseline.addAll(other.baseline);
        differences.addAll(other.differences);
        if (pairDifferences != null) {
            pairDifferences.addAll(requireNonNull(other.pairDifferences));
        }
    }

    Report report() {
        if (differences.size() == 0) {
            return new Report(program.summary(), null, null);
        }
        Report.Difference difference = new Report.Difference(
                differences.mean(),
                pairDifferences == null ? differences.interval() : pairDifferences.interval(),
                differences.countBetween(1, Integer.MAX_VALUE),
                differences.countBetween(Integer.MIN_VALUE, -1),
                differences.countBetween(0, 0));
        return new Report(program.summary(), baseline.summary(), difference);
    }
}
