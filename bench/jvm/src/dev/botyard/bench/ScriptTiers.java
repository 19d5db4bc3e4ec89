package dev.botyard.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.littlepython.Script;
import dev.botyard.engine.mining.MiningScript;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** Scripts as bytecode beside the same scripts interpreted. The two take turns, and are timed in processor time. */
public final class ScriptTiers {
    private static final List<String> NAMES = List.of("speed", "contest", "simulations", "unloading");
    private static final int QUICK_SHARE = 20;
    private static final int GROUP = 10;
    private static final double MEBIBYTE = 1 << 20;

    private static final LongSupplier THREAD_TIME = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
    /** It includes the JVM's own compilers and its collector. */
    private static final LongSupplier PROCESS_TIME =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)::getProcessCpuTime;

    private final boolean quick;
    private final String planner = Plays.conformanceScript("planner").source();

    private ScriptTiers(boolean quick) throws IOException {
        this.quick = quick;
    }

    public static void main(String[] arguments) throws IOException {
        List<String> names = new ArrayList<>(List.of(arguments));
        ScriptTiers bench = new ScriptTiers(names.remove("--quick"));
        if (!NAMES.containsAll(names)) {
            System.err.println("Usage: bench/scripts [--quick] [" + String.join(" | ", NAMES) + "]...");
            System.exit(2);
        }
        for (String name : names.isEmpty() ? NAMES : names) {
            switch (name) {
                case "speed" -> bench.speed();
                case "contest" -> bench.contests();
                case "simulations" -> bench.simulations();
                default -> bench.unloading();
            }
        }
    }

    private void speed() throws IOException {
        System.out.println("Whole games as bytecode, as a multiple of the interpreter's speed");
        speed("jumper.lp", Plays.conformanceScript("jumper").source(), ScriptProgram::new, Plays::escape, 400);
        speed("planner.lp", planner, ScriptProgram::new, Plays::escape, 60);
        speed("expert.lp", Plays.exampleScript("expert").source(), ScriptProgram::new, Plays::escape, 25);
        speed("miner.lp against itself", Plays.exampleScript("miner").source(), MiningScript::new, Plays::duel, 8);
    }

    private <P extends Program> void speed(
            String name, String source, Function<String, P> read, BiFunction<P, Integer, Match> play, int games) {
        Function<Boolean, IntConsumer> side = compiled -> {
            P script = Tiers.pinned(read.apply(source), compiled);
            return round -> IntStream.range(0, games).forEach(game -> play.apply(script, round * games + game));
        };
        IntConsumer interpreted = side.apply(false);
        IntConsumer compiled = side.apply(true);
        inTurns(size(40), THREAD_TIME, interpreted, compiled);
        Report.figure(name, inTurns(size(40), THREAD_TIME, interpreted, compiled));
    }

    /**
     * With too few games to compile for, barely enough, and a contest's default. The JVM compiles in the background, so
     * the sides take turns in groups of ten scripts, and little of that work falls into the other side's time.
     */
    private void contests() {
        System.out.println("Different scripts, as a multiple of the interpreter's speed, with the JVM's compilers");
        contest(200, 100);
        contest(50, 400);
        contest(200, 1_000);
    }

    private void contest(int entrants, int games) {
        Function<Boolean, IntConsumer> side = mayCompile -> group -> {
            for (int entrant = GROUP * group; entrant < GROUP * (group + 1); entrant++) {
                ScriptProgram script = variant(1_000 * games + entrant, mayCompile);
                for (int played = 1; played <= games; played++) {
                    Plays.escape(script, played);
                    script.expectMore((double) (games - played) / played);
                }
            }
        };
        side.apply(false).accept(-1);
        side.apply(true).accept(-1);
        long before = Script.compiledToBytecode();
        double gain = inTurns(size(entrants / GROUP), PROCESS_TIME, side.apply(false), side.apply(true));
        long compiled = Script.compiledToBytecode() - before;
        Report.figure("%d scripts, %d games each, %d compiled".formatted(entrants, games, compiled), gain);
    }

    private void simulations() {
        System.out.println("One turn of each of many scripts, as a multiple of the interpreter's speed");
        Function<Boolean, IntConsumer> side = mayCompile -> round -> {
            for (int number = 0; number < 500; number++) {
                Plays.newEscape(number).play(List.of(variant(500 * round + number, mayCompile)), EventSink.NONE);
            }
        };
        inTurns(size(100), PROCESS_TIME, side.apply(false), side.apply(true));
        Report.figure("with reading the script", inTurns(size(100), PROCESS_TIME, side.apply(false), side.apply(true)));
    }

    /** Every script is compiled and played, and each hundredth until the JVM makes machine code of it. No collection is forced. */
    private void unloading() {
        System.out.println("100,000 different scripts as bytecode: the most MiB in use in each half");
        double[] metaspace = new double[2];
        double[] codeCache = new double[2];
        int scripts = size(100_000);
        for (int number = 0; number < scripts; number++) {
            ScriptProgram script = Tiers.pinned(new ScriptProgram(variantOfPlanner(number)), true);
            Plays.newEscape(number).play(List.of(script), EventSink.NONE);
            if (number % 100 == 0) {
                IntStream.range(0, 30).forEach(game -> Plays.escape(script, game));
                int half = 2 * number / scripts;
                metaspace[half] = Math.max(metaspace[half], used("Metaspace"));
                codeCache[half] = Math.max(codeCache[half], used("Code"));
            }
        }
        Report.figure("metaspace, first half", metaspace[0]);
        Report.atMost("metaspace, second half", metaspace[1], 1.2 * metaspace[0]);
        Report.figure("code cache, first half", codeCache[0]);
        Report.atMost("code cache, second half", codeCache[1], 1.2 * codeCache[0]);
        Report.figure(
                "classes unloaded", ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount());
    }

    private ScriptProgram variant(int number, boolean mayCompile) {
        ScriptProgram script = new ScriptProgram(variantOfPlanner(number));
        return mayCompile ? script : Tiers.pinned(script, false);
    }

    /** It plays as well, with other code. */
    private String variantOfPlanner(int number) {
        return planner + "mark = " + number;
    }

    private int size(int full) {
        return quick ? Math.max(1, full / QUICK_SHARE) : full;
    }

    /** Returns the time of the first as a multiple of the second's. */
    private static double inTurns(int rounds, LongSupplier clock, IntConsumer... sides) {
        long[] times = new long[sides.length];
        for (int round = 0; round < rounds; round++) {
            for (int side = 0; side < sides.length; side++) {
                times[side] -= clock.getAsLong();
                sides[side].accept(round);
                times[side] += clock.getAsLong();
            }
        }
        return (double) times[0] / times[1];
    }

    private static double used(String pools) {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getName().startsWith(pools))
                        .mapToLong(pool -> pool.getUsage().getUsed())
                        .sum()
                / MEBIBYTE;
    }
}
