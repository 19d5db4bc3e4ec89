package dev.botyard.bench;

import dev.botyard.engine.Cell;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.Escape;
import dev.botyard.engine.escape.EscapePosition;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.EscapeSetup;
import dev.botyard.engine.escape.ScriptProgram;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One turn on the largest floor, in which the sensors are read and every robot moves. */
@State(Scope.Thread)
public class CrowdedFloor {
    private static final int SIDE = 200;
    /** Too many for the processor to learn their branches. */
    private static final int LAYOUTS = 32;

    private static final EscapeRules RULES = EscapeRules.of(Map.of("width", SIDE, "height", SIDE));
    private static final Cell PLAYER = new Cell(SIDE / 2, SIDE / 2);
    private static final Seed SEED = new Seed("crowd");
    private static final List<Program> STAY = List.of(new ScriptProgram("move = 0"));

    @Param({"1000", "10000"})
    public int robots;

    private List<EscapePosition> layouts;
    private Match match;
    private int turns;

    @Setup
    public void layOut() {
        // No robot starts beside the player, whose death would cut the turn short.
        List<Cell> cells = new ArrayList<>();
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < SIDE; y++) {
                if (Math.abs(x - PLAYER.x()) > 1 || Math.abs(y - PLAYER.y()) > 1) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        Random random = new Random(1);
        layouts = Stream.generate(() -> layout(cells, random)).limit(LAYOUTS).toList();
    }

    private EscapePosition layout(List<Cell> cells, Random random) {
        Collections.shuffle(cells, random);
        List<Cell> crowd = List.copyOf(cells.subList(0, robots));
        return new EscapeSetup(RULES, 1, 1, 0, PLAYER, cells.get(robots), crowd, List.of(), Map.of(), Map.of())
                .start(SEED);
    }

    /** Robots crash, so each turn needs a fresh floor. This is not timed. */
    @Setup(Level.Invocation)
    public void resume() {
        match = Escape.GAME.resume(SEED, layouts.get(turns++ % LAYOUTS));
    }

    @Benchmark
    public int turn() {
        match.play(STAY, EventSink.NONE);
        if (match.ending() != null) {
            throw new IllegalStateException(
                    "The turn was cut short: " + match.ending().reason());
        }
        return match.score(0);
    }
}
