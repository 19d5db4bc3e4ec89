package dev.botyard.engine.mining.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Limits;
import dev.botyard.engine.littlepython.Variables;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Duel;
import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Glossary;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningScript;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.engine.mining.ScriptMemory;
import dev.botyard.engine.mining.Trials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuelScriptsTest {
    private static final Program NOTHING = MiningProgram.EMPTY;

    @Test
    void anArrayPlaysAsTheBlocksThatItSpells() {
        Duel duel = Duel.given("> c s g . <").play(script("program = [[3, mine, forward], right]"), NOTHING);

        duel.expectBoard(". . . v . <").expectScores(35, 0);
        assertThat(duel.match().played(0)).isEqualTo(MiningProgram.fromText("loop 3 { mine; forward } right"));
    }

    @Test
    void aScriptSeesTheTurnFromItsOwnSeat() {
        Duel duel = Duel.given("> ? # c", "s g ~ ^")
                .rule("placeCost", 9)
                .holding(1, new Effect(EffectKind.MINING_JAM, 4))
                .play("left", "");
        String copies = Glossary.sensors().stream()
                .map(sensor -> "saw_" + sensor.name() + " = " + sensor.name())
                .collect(Collectors.joining("\n"));

        Variables seen = memory(duel.play(NOTHING, script(copies)), 1).variables();

        assertThat(seen.arrays()).containsEntry("saw_board", "[[1, 2, 3, 4], [5, 6, 0, 1]]");
        assertThat(seen.numbers()).containsAllEntriesOf(saw("""
                width=4 height=2 turn=2 i_go_first=1
                my_x=3 my_y=1 my_facing=0 my_energy=100 my_score=0 my_mining_jam=4 my_mining_boost=0
                foe_x=0 foe_y=0 foe_facing=0 foe_energy=97 foe_mining_jam=0
                block_budget=6 move_cost=5 rotate_cost=3 mine_cost=10 place_cost=9 turn_limit=10 point_limit=100
                recharge_energy=0 battery_energy=50 effect_movements=10 power_downs=0"""));
    }

    @Test
    void everyListedConstantHasItsListedValueAndItsLineInTheManual() throws IOException {
        String manual = Files.readString(Path.of("docs/duel-scripts.md"));

        assertThat(Glossary.constants()).isNotEmpty().allSatisfy(constant -> {
            Duel duel = Duel.given("> <").play(script("it = " + constant.name()), NOTHING);
            assertThat(memory(duel, 0).variables().numbers()).containsEntry("it", (long) constant.value());
            assertThat(manual).contains("`" + constant.name() + "`");
        });
        assertThat(Glossary.sensors())
                .allSatisfy(sensor ->
                        assertThat(manual).contains("`" + sensor.name().replace("foe_", "my_")));
    }

    @Test
    void globalsLastForEachSeatApartWhileWhatIsGivenIsSetAfresh() {
        Program counter = script("n = n + 1\nseen = board[0][1]\nboard[0][1] = 9\nmine = 0");
        Duel duel = Duel.given("> g <").play(counter, counter).play(NOTHING, counter);

        duel.play(script("n = n * 10"), counter).expectBoard("> g <");

        assertThat(memory(duel, 0).variables().numbers()).isEqualTo(Map.of("n", 10L, "seen", 6L));
        assertThat(memory(duel, 1).variables().numbers()).isEqualTo(Map.of("n", 3L, "seen", 6L));
    }

    @Test
    void programStartsEmptyAndLastsLikeAnyGlobal() {
        Program once = script("if turn is 1 { program[0] = forward }");

        Duel.given("> . . . <").play(once, NOTHING).play(once, NOTHING).expectBoard(". . > . <");
        assertThat(MiningRules.DEFAULT.reviewSubmission(once).warnings()).isEmpty();
    }

    @Test
    void whatIsGivenCostsNoOperationsAndNoCells() {
        Program hoarder = script("all = []\nall[%d] = board[0][0]".formatted(Limits.GLOBAL_CELLS - 1));

        ScriptMemory small = memory(Duel.given("> <").play(hoarder, NOTHING), 0);
        ScriptMemory large = memory(Duel.largest("#", "g").play(hoarder, NOTHING), 0);

        assertThat(large.error()).isNull();
        assertThat(large.operationsUsed()).isEqualTo(small.operationsUsed());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            program = [1 / 0]                                        | division_by_zero     | divides by zero
            for ; true; { }                                          | turn_operation_limit | never ends
            program = mine                                           | not_a_program        | `mine` alone
            program = [mine, gold]                                   | unknown_block        | `program[1]` is 6
            program = [3, mine]                                      | unknown_block        | brackets of its own
            program[1] = mine                                        | unknown_block        | `program[0]` is 0
            program = [[mine, forward]]                              | missing_count        | starts with its count
            program = [[]]                                           | missing_count        | starts with its count
            program = [[11, mine]]                                   | out_of_range         | not `11`
            program = [[0, mine]]                                    | out_of_range         | `program[0][0]`
            program = [[2, [2, mine]]]                               | nested_loop          | `program[0][1]`
            for i = 0; i < 201; i = i + 1 { program[i] = mine }      | too_many_blocks      | at most 200
            """)
    void aFaultPlaysNothingNamesTheLineThatRanAndLetsTheGameGoOn(String line, String code, String words) {
        Program faulty = script("if turn is 1 {\n" + line + "\n} else { program = [mine] }");
        Duel duel = Duel.given("> g . <").play(faulty, MiningProgram.fromText("forward"));

        Message error = duel.expectBoard("> g < .").match().error(0);
        assertThat(error.code()).isEqualTo(code);
        assertThat(error.detail()).contains(words);
        assertThat(error.at().line()).isEqualTo(2);
        assertThat(duel.match().played(0)).isEqualTo(NOTHING);
        assertThat(duel.match().error(1)).isNull();

        assertThat(duel.play(faulty, NOTHING).expectScores(20, 0).match().error(0))
                .isNull();
    }

    @Test
    void aRuntimeErrorUndoesItsTurnsChangesToTheGlobals() {
        Program script = script("n = n + 1\nx = 1 / (2 - turn)");

        Duel duel =
                Duel.given("> <").play(script, NOTHING).play(script, NOTHING).play(script, NOTHING);

        assertThat(memory(duel, 0).variables().numbers()).containsEntry("n", 2L);
    }

    @Test
    void failedTurnsCountTowardsTheGamesLimit() {
        Duel duel = Duel.given("> <").rule("turnLimit", 100);
        Program endless = script("for ; true; { }");
        while (duel.match().ending() == null) {
            duel.play(endless, NOTHING);
        }

        assertThat(duel.match().error(0).code()).isEqualTo("game_operation_limit");
        assertThat(memory(duel, 0).operationsUsed()).isEqualTo(Limits.OPERATIONS_PER_GAME);
        assertThat(duel.match().effort()).isBetween(20_000_000L, 20_100_000L);
    }

    @Test
    void overTheBudgetItIsCutAsADraftIs() {
        Duel duel = Duel.given("> <")
                .rule("blockBudget", 2)
                .play(script("program = [left, [2, left, left], right]"), NOTHING);

        assertThat(duel.match().played(0)).isEqualTo(MiningProgram.fromText("left"));
        assertThat(duel.match().error(0)).isNull();
    }

    @Test
    void randIsTheSeatsOwnAndNothingGivenDependsOnTheChests() {
        Program spy = script("seen = [rand, rand, board]");
        Duel pack = Duel.given("> ? <").chests(ChestContents.BATTERY_PACK).play(spy, spy);
        Duel leak = Duel.given("> ? <").chests(ChestContents.BATTERY_LEAK).play(spy, spy);
        long documented = Duel.SEED.key("script_0").stream(1).below(4_294_967_295L) - 2_147_483_647L;

        assertThat(pack.position().scripts()).isEqualTo(leak.position().scripts());
        assertThat(memory(pack, 0)).isNotEqualTo(memory(pack, 1));
        assertThat(memory(pack, 0).variables().arrays().get("seen")).startsWith("[" + documented + ",");
    }

    @Test
    void resumingInEveryTurnEndsAsOneMatchDoes() {
        Seed seed = new Seed("resumed");
        List<Program> programs = List.of(
                script("n = n + 1\nx = 1 / (rand % 3)\nif rand % 2 { program = [[n % 4, mine, forward], left] }"),
                new BotProgram("greedy"));
        Match whole = start(seed);
        Match resumed = start(seed);
        while (whole.ending() == null) {
            resumed = Mining.GAME.resume(seed, resumed.position());
            whole.playWithBots(programs, EventSink.NONE);
            resumed.playWithBots(programs, EventSink.NONE);
            assertThat(resumed.position()).isEqualTo(whole.position());
        }
    }

    @Test
    void eachTrialStartsFromTheSameMemory() {
        Program counter = script("n = n + 1");
        MiningPosition start = Duel.given("> <").play(counter, counter).position();
        Trials trials = new Trials(Duel.SEED, start, 0, counter);

        trials.play(script("n = 1 / 0"), false);
        assertThat(trials.error().code()).isEqualTo("division_by_zero");
        trials.play(counter, false);

        assertThat(trials.play(counter, true).position().scripts())
                .extracting(memory -> memory.variables().numbers().get("n"))
                .containsExactly(2L, 2L);
        assertThat(trials.error()).isNull();
    }

    @Test
    void theStarterAndTheExampleDrawNoMessage() throws IOException {
        assertThat(List.of(script(MiningScript.STARTER), miner()))
                .map(MiningRules.DEFAULT::reviewSubmission)
                .allMatch(review -> review.valid() && review.warnings().isEmpty());
    }

    /** It was tuned on other seeds than these. */
    @Test
    void theExampleWinsThreeGamesInFiveAgainstGreedy() throws IOException {
        Program miner = miner();
        Program greedy = new BotProgram("greedy");

        long wins = IntStream.range(0, 300)
                .filter(game -> {
                    int seat = game % 2;
                    Match match = start(new Seed("unseen/" + game / 2));
                    while (match.ending() == null) {
                        match.playWithBots(seat == 0 ? List.of(miner, greedy) : List.of(greedy, miner), EventSink.NONE);
                        assertThat(match.error(seat)).isNull();
                    }
                    return Integer.valueOf(seat).equals(match.ending().winner());
                })
                .count();

        assertThat(wins).isGreaterThanOrEqualTo(180);
    }

    private static Program miner() throws IOException {
        return script(Files.readString(Path.of("examples/miner.lp")));
    }

    private static Match start(Seed seed) {
        return Mining.GAME.resume(seed, MiningSetup.of(MiningRules.DEFAULT).start(seed));
    }

    private static Program script(String source) {
        return new MiningScript(source);
    }

    private static ScriptMemory memory(Duel duel, int seat) {
        return duel.position().scripts().get(seat);
    }

    private static Map<String, Long> saw(String pairs) {
        return List.of(pairs.split("\\s+")).stream()
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> "saw_" + pair[0], pair -> Long.valueOf(pair[1])));
    }
}
