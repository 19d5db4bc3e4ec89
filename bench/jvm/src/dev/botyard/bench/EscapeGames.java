package dev.botyard.bench;

import dev.botyard.engine.Match;
import dev.botyard.engine.escape.ScriptProgram;
import java.io.IOException;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Whole games of one script, each from a new seed, with the setting up counted in. */
@State(Scope.Thread)
public class EscapeGames {
    @Param({"jumper", "planner"})
    public String script;

    private ScriptProgram program;
    private int games;

    /** Games differ in length, so JMH is told the turns. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Played {
        public long turns;

        @Setup(Level.Iteration)
        public void reset() {
            turns = 0;
        }
    }

    @Setup
    public void compile() throws IOException {
        program = Plays.conformanceScript(script);
    }

    @Benchmark
    public int game(Played played) {
        Match match = Plays.escape(program, games++);
        played.turns += match.turn();
        return match.score(0);
    }
}
