package dev.botyard.bench;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.Escape;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.EscapeSetup;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Numbered games under the default rules. */
final class Plays {
    private Plays() {}

    static ScriptProgram conformanceScript(String name) throws IOException {
        return script("src/test/resources/conformance/scripts", name);
    }

    static ScriptProgram exampleScript(String name) throws IOException {
        return script("examples", name);
    }

    private static ScriptProgram script(String folder, String name) throws IOException {
        return new ScriptProgram(Files.readString(Path.of(folder, name + ".lp")));
    }

    /** Plays a whole game. A script's error would spoil any figure, so it stops the run. */
    static Match escape(ScriptProgram script, int number) {
        Match match = newEscape(number);
        List<Program> programs = List.of(script);
        while (match.ending() == null) {
            match.play(programs, EventSink.NONE);
        }
        if (match.ending().error() != null) {
            throw new IllegalStateException("The script failed in game " + number + ": "
                    + match.ending().error());
        }
        return match;
    }

    static Match newEscape(int number) {
        Seed seed = new Seed("escape/" + number);
        return Escape.GAME.resume(seed, EscapeSetup.of(EscapeRules.DEFAULT).start(seed));
    }

    /** Plays a whole duel with one program in both seats. */
    static Match duel(Program program, int number) {
        Match match = newDuel(number);
        while (match.ending() == null) {
            match.play(List.of(program, program), EventSink.NONE);
        }
        return match;
    }

    static Match newDuel(int number) {
        Seed seed = new Seed("duel/" + number);
        return Mining.GAME.resume(seed, MiningSetup.of(MiningRules.DEFAULT).start(seed));
    }
}
