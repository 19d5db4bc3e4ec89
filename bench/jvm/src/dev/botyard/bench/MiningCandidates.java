package dev.botyard.bench;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.Trials;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Full batches of random candidates, each on the next position from some duels of {@code greedy} with itself, and
 * against its reply. Every candidate uses the whole budget, and half of them have a loop.
 */
@State(Scope.Thread)
public class MiningCandidates {
    private static final int BATCH = 1_000;
    private static final int DUELS = 10;
    private static final int LONGEST_LOOP_BODY = 3;
    private static final List<String> ACTIONS = List.of("forward", "backward", "left", "right", "mine", "place");

    private record Opening(MiningPosition position, MiningProgram reply) {}

    private final Random random = new Random(1);
    private final List<MiningProgram> candidates =
            Stream.generate(this::candidate).limit(BATCH).toList();
    private final List<Opening> openings = new ArrayList<>();
    private int batches;

    @Setup
    public void playDuels() {
        for (int number = 0; number < DUELS; number++) {
            Match match = Plays.newDuel(number);
            while (match.ending() == null) {
                Program reply = match.houseBotProgram("greedy", 1);
                openings.add(new Opening((MiningPosition) match.position(), (MiningProgram) reply));
                match.play(List.of(match.houseBotProgram("greedy", 0), reply), EventSink.NONE);
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public void batch(Blackhole outcomes) {
        Opening opening = openings.get(batches++ % openings.size());
        Trials trials = new Trials(opening.position(), 0, opening.reply());
        for (MiningProgram candidate : candidates) {
            outcomes.consume(trials.play(candidate, false));
        }
    }

    private MiningProgram candidate() {
        int budget = MiningRules.DEFAULT.blockBudget();
        if (random.nextBoolean()) {
            return MiningProgram.fromText(actions(budget));
        }
        int body = random.nextInt(1, LONGEST_LOOP_BODY + 1);
        int before = random.nextInt(budget - body + 1);
        int times = random.nextInt(2, MiningProgram.MAX_LOOP_TIMES + 1);
        return MiningProgram.fromText(
                actions(before) + "\nloop " + times + " { " + actions(body) + " }\n" + actions(budget - body - before));
    }

    private String actions(int count) {
        return random.ints(count, 0, ACTIONS.size()).mapToObj(ACTIONS::get).collect(Collectors.joining("; "));
    }
}
