package dev.botyard.bench;

import java.util.List;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each JMH benchmark on one thread, and prints the mean of its iterations. Forks take on this JVM's options. */
public final class EngineSpeed {
    private static final int WARM_UP_SECONDS = 3;
    private static final double MICROSECONDS = 1e6;

    private final int forks;
    private final int seconds;

    private EngineSpeed(int forks, int seconds) {
        this.forks = forks;
        this.seconds = seconds;
    }

    public static void main(String[] arguments) throws RunnerException {
        boolean quick = List.of(arguments).equals(List.of("--quick"));
        if (!quick && arguments.length > 0) {
            System.err.println("Usage: bench/engine [--quick]");
            System.exit(2);
        }
        (quick ? new EngineSpeed(1, 2) : new EngineSpeed(3, 5)).run();
    }

    private void run() throws RunnerException {
        System.out.println("Turns a second");
        double jumper = escapeTurns("jumper");
        Report.atLeast("whole games of jumper.lp", jumper, 1_200_000);
        Report.atLeast("whole games of planner.lp", escapeTurns("planner"), 270_000);
        double mining =
                measure(options(MiningCandidates.class)).getPrimaryResult().getScore();
        Report.figure("mining candidates", mining);
        Report.atLeast("mining candidates, as a multiple of jumper.lp", mining / jumper, 1);

        System.out.println("Microseconds a turn");
        double thousand = microsecondsWith(1_000);
        Report.figure("1,000 robots", thousand);
        double tenThousand = microsecondsWith(10_000);
        Report.figure("10,000 robots", tenThousand);
        Report.atMost("10,000 robots, as a multiple of 1,000", tenThousand / thousand, 12);
    }

    private double escapeTurns(String script) throws RunnerException {
        RunResult result = measure(options(EscapeGames.class).param("script", script));
        return result.getSecondaryResults().get("turns").getScore();
    }

    private double microsecondsWith(int robots) throws RunnerException {
        RunResult result = measure(options(CrowdedFloor.class).param("robots", String.valueOf(robots)));
        return MICROSECONDS / result.getPrimaryResult().getScore();
    }

    /** JMH's default measure is operations a second. */
    private ChainedOptionsBuilder options(Class<?> benchmark) {
        return new OptionsBuilder()
                .include(benchmark.getName())
                .forks(forks)
                .warmupIterations(WARM_UP_SECONDS)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(seconds)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private static RunResult measure(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build()).runSingle();
    }
}
