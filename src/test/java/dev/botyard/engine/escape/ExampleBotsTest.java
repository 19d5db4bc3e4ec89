package dev.botyard.engine.escape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Interpreter;
import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.Script;
import dev.botyard.engine.littlepython.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripts in examples/, of which the last is also a house bot. */
class ExampleBotsTest {
    private static final int GAMES = 2_000;

    @ParameterizedTest
    @ValueSource(strings = {"naive", "cautious", "expert"})
    void eachDrawsNoMessages(String name) throws IOException {
        assertThat(EscapeRules.DEFAULT.reviewSubmission(script(name)))
                .isEqualTo(new Review(null, List.of(), List.of()));
    }

    @Test
    void eachBeatsTheOneBeforeAndTheExpertScoresTwiceWhatJumperDoes() throws IOException {
        double cautious = mean(script("cautious"));

        assertThat(cautious).isGreaterThan(2 * mean(script("naive")));
        assertThat(mean(script("expert")))
                .isGreaterThan(1.2 * cautious)
                .isGreaterThanOrEqualTo(2 * mean(EscapePropertiesTest.example("jumper")));
    }

    @Test
    void underAnyRulesTheHouseBotMovesAsItsScriptDoesAndCheaply() throws IOException {
        ScriptProgram script = script("expert");
        Random random = new Random(1);
        for (int n = 0; n < 200; n++) {
            Seed seed = new Seed("rules/" + n);
            EscapePosition start = EscapeSetup.of(anyRules(random)).start(seed);
            Match own = Escape.GAME.resume(seed, start);
            Match house = Escape.withExpert(script).resume(seed, start);
            while (own.ending() == null) {
                long before = house.effort();
                Program move = house.houseBotProgram("expert", 0);
                assertThat(house.effort() - before).isBetween(1L, 60_000L);

                house.play(List.of(move), EventSink.NONE);
                own.play(List.of(script), EventSink.NONE);
                assertThat(own.played(0)).isEqualTo(move);
            }
        }
    }

    @Test
    void theExpertsScriptOutlastsTheLongestGameAmongRobotsThatCannotReachIt() throws IOException {
        Interpreter interpreter = new Interpreter(Variables.NONE, 0, new Seed("long").key("script"));
        Script expert = script("expert").script();
        int[] crowded = Words.all(Sensor.class).stream()
                .mapToInt(sensor -> sensor.startsWith("sense_") ? 3 : sensor.equals("junk_nw") ? 1 : 0)
                .toArray();

        IntStream.rangeClosed(1, 3_000).forEach(turn -> interpreter.run(expert, crowded, turn));

        assertThat(interpreter.operationsUsed()).isBetween(10_000_000L, (long) Limits.OPERATIONS_PER_GAME);
    }

    @Test
    void theHouseBotNeitherReadsNorChangesTheGamesVariables() throws IOException {
        Seed seed = new Seed("variables");
        Map<String, String> arrays = Map.of("gap", "[" + "0,".repeat(65_535) + "0]");
        EscapePosition start = new EscapeSetup(
                        EscapeRules.DEFAULT, 1, null, null, null, null, List.of(), List.of(), Map.of("k", 9L), arrays)
                .start(seed);
        Match match = Escape.withExpert(script("expert")).resume(seed, start);

        match.play(List.of(match.houseBotProgram("expert", 0)), EventSink.NONE);

        assertThat((EscapePosition) match.position())
                .extracting(EscapePosition::turn, EscapePosition::variables, EscapePosition::operationsUsed)
                .containsExactly(2, start.variables(), 0L);
    }

    private static EscapeRules anyRules(Random random) {
        int largest = random.nextBoolean() ? 20 : 200;
        return new EscapeRules(
                random.nextInt(5, largest + 1),
                random.nextInt(5, largest + 1),
                random.nextBoolean(),
                random.nextInt(random.nextBoolean() ? 5 : 101),
                random.nextInt(1, 301),
                CrashScoring.values()[random.nextInt(2)]);
    }

    private static double mean(ScriptProgram script) {
        return IntStream.range(0, GAMES)
                .parallel()
                .map(n -> score(script, new Seed("escape/" + n)))
                .average()
                .orElseThrow();
    }

    private static int score(ScriptProgram script, Seed seed) {
        Match match =
                Escape.GAME.resume(seed, EscapeSetup.of(EscapeRules.DEFAULT).start(seed));
        while (match.ending() == null) {
            match.play(List.of(script), EventSink.NONE);
        }
        assertThat(match.ending().error()).isNull();
        return match.score(0);
    }

    private static ScriptProgram script(String name) throws IOException {
        return new ScriptProgram(Files.readString(Path.of("examples", name + ".lp")));
    }
}
