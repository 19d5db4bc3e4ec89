import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.Escape;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.EscapeSetup;
import dev.botyard.engine.escape.ScriptProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Plays an evaluation's games on one thread with no service around them, and prints the result as JSON. The arguments
 * are the script's file, the seed and the number of games.
 */
final class EngineAlone {
    private static final int WARM_UP_SHARE = 4;

    private record Totals(long turns, long score) {}

    private EngineAlone() {}

    public static void main(String[] arguments) throws IOException {
        List<Program> script = List.of(new ScriptProgram(Files.readString(Path.of(arguments[0]))));
        int games = Integer.parseInt(arguments[2]);
        play(script, "warm-up", games / WARM_UP_SHARE);
        long began = System.nanoTime();
        Totals totals = play(script, arguments[1], games);
        double seconds = (System.nanoTime() - began) / 1e9;
        System.out.println("{\"turns\": " + totals.turns() + ", \"mean\": " + (double) totals.score() / games
                + ", \"seconds\": " + seconds + "}");
    }

    private static Totals play(List<Program> script, String prefix, int games) {
        long turns = 0;
        long score = 0;
        for (int game = 0; game < games; game++) {
            Seed seed = new Seed(prefix + "/" + game);
            Match match =
                    Escape.GAME.resume(seed, EscapeSetup.of(EscapeRules.DEFAULT).start(seed));
            for (; match.ending() == null; turns++) {
                match.play(script, EventSink.NONE);
            }
            score += match.score(0);
        }
        return new Totals(turns, score);
    }
}
