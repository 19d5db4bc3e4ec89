package dev.botyard.service.evaluations;

/**
 * All that is kept of an evaluation's games until the last is played. It grows with the number of different scores,
 * not of games. Stored as JSON. With no baseline program, its counts and the differences stay empty.
 */
record Tally(ProgramTally program, ProgramTally baseline, Distribution differences) {
    static Tally empty() {
        return new Tally(ProgramTally.empty(), ProgramTally.empty(), new Distribution());
    }

    int games() {
        return program.scores().size();
    }

    void addAll(Tally other) {
        program.addAll(other.program);
        baseline.addAll(other.baseline);
        differences.addAll(other.differences);
    }

    Report report() {
        if (differences.size() == 0) {
            return new Report(program.summary(), null, null);
        }
        Report.Difference difference = new Report.Difference(
                differences.mean(),
                differences.interval(),
                differences.countBetween(1, Integer.MAX_VALUE),
                differences.countBetween(Integer.MIN_VALUE, -1),
                differences.countBetween(0, 0));
        return new Report(program.summary(), baseline.summary(), difference);
    }
}
