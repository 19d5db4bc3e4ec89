package dev.botyard.bench;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.escape.ScriptProgram;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;

/** Plays both experts on one thread. The seeds are fixed, so only the time differs from run to run. */
public final class ExpertStrength {
    private static final int DUELS_PER_SEAT = 500;
    private static final int ESCAPES = 2_000;

    private ExpertStrength() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0) {
            System.err.println("Usage: bench/experts");
            System.exit(2);
        }
        mining();
        escape();
    }

    private static void mining() {
        System.out.println("Mining Duel: expert against greedy");
        LongSummaryStatistics thinking = new LongSummaryStatistics();
        double first = percentWonFrom(0, thinking);
        double second = percentWonFrom(1, thinking);
        Report.figure("% won from seat 0", first);
        Report.figure("% won from seat 1", second);
        Report.atLeast("% won in all", (first + second) / 2, 75);
        Report.atMost(
                "mean milliseconds a turn",
                thinking.getAverage() / Duration.ofMillis(1).toNanos(),
                20);
    }

    /** A draw is not won. {@code thinking} takes the nanoseconds of each of the expert's turns. */
    private static double percentWonFrom(int seat, LongSummaryStatistics thinking) {
        int wins = 0;
        for (int number = 0; number < DUELS_PER_SEAT; number++) {
            Match match = Plays.newDuel(seat * DUELS_PER_SEAT + number);
            while (match.ending() == null) {
                long began = System.nanoTime();
                Program expert = match.houseBotProgram("expert", seat);
                thinking.accept(System.nanoTime() - began);
                Program greedy = match.houseBotProgram("greedy", 1 - seat);
                match.play(seat == 0 ? List.of(expert, greedy) : List.of(greedy, expert), EventSink.NONE);
            }
            wins += Integer.valueOf(seat).equals(match.ending().winner()) ? 1 : 0;
        }
        return 100.0 * wins / DUELS_PER_SEAT;
    }

    private static void escape() throws IOException {
        System.out.println("Factory Escape: mean scores");
        double jumper = mean(Plays.conformanceScript("jumper"));
        double expert = mean(Plays.exampleScript("expert"));
        Report.figure("naive.lp", mean(Plays.exampleScript("naive")));
        Report.figure("jumper.lp", jumper);
        Report.figure("cautious.lp", mean(Plays.exampleScript("cautious")));
        Report.figure("expert.lp", expert);
        Report.atLeast("expert.lp, as a multiple of jumper.lp", expert / jumper, 2);
    }

    private static double mean(ScriptProgram script) {
        return IntStream.range(0, ESCAPES)
                .map(number -> Plays.escape(script, number).score(0))
                .average()
                .orElseThrow();
    }
}
