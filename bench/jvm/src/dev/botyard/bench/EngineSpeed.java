package dev.botyard.bench;

import java.util.List;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Runs the JMH benchmarks on one thread, and prints the median second of each. They take turns, a fork at a time, so
 * that a machine whose speed drifts does not skew their ratios. Forks take on this JVM's options.
 */
public final class EngineSpeed {
    private static final int ROUNDS = 4;
    private static final int WARM_UP_SECONDS = 3;
    private static final int MEASURED_SECONDS = 3;
    private static final double MICROSECONDS = 1e6;

    private EngineSpeed() {}

    public static void main(String[] arguments) throws RunnerException {
        boolean quick = List.of(arguments).equals(List.of("--quick"));
        if (!quick && arguments.length > 0) {
            System.err.println("Usage: bench/engine [--quick]");
            System.exit(2);
        }
        Rate planner = new Rate(options(EscapeGames.class).param("script", "planner"));
        Rate jumper = new Rate(options(EscapeGames.class).param("script", "jumper"));
        Rate mining = new Rate(options(MiningCandidates.class));
        Rate thousand = new Rate(options(CrowdedFloor.class).param("robots", "1000"));
        Rate tenThousand = new Rate(options(CrowdedFloor.class).param("robots", "10000"));
        int rounds = quick ? 1 : ROUNDS;
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds);
            for (Rate rate : List.of(planner, jumper, mining, thousand, tenThousand)) {
                rate.measureOneFork();
            }
        }

        System.out.println("Turns a second");
        Report.atLeast("whole games of jumper.lp", jumper.median(), 1_200_000);
        Report.atLeast("whole games of planner.lp", planner.median(), 270_000);
        Report.figure("mining candidates", mining.median());
        Report.atLeast("mining candidates, as a multiple of jumper.lp", mining.median() / jumper.median(), 1);
        System.out.println("Microseconds a turn");
        Report.figure("1,000 robots", MICROSECONDS / thousand.median());
        Report.figure("10,000 robots", MICROSECONDS / tenThousand.median());
        Report.atMost("10,000 robots, as a multiple of 1,000", thousand.median() / tenThousand.median(), 12);
    }

    private static ChainedOptionsBuilder options(Class<?> benchmark) {
        return new OptionsBuilder()
                .include(benchmark.getName())
                .forks(1)
                .warmupIterations(WARM_UP_SECONDS)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(MEASURED_SECONDS)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    /** One benchmark's turns a second. */
    private static final class Rate {
        private final ChainedOptionsBuilder options;
        private final ListStatistics seconds = new ListStatistics();

        Rate(ChainedOptionsBuilder options) {
            this.options = options;
        }

        void measureOneFork() throws RunnerException {
            for (IterationResult second : new Runner(options.build())
                    .runSingle()
                    .getAggregatedResult()
                    .getIterationResults()) {
                // An operation is a turn, unless the benchmark counts its turns itself.
                seconds.addValue(second.getSecondaryResults()
                        .getOrDefault("turns", second.getPrimaryResult())
                        .getScore());
            }
        }

        double median() {
            return seconds.getPercentile(50);
        }
    }
}
