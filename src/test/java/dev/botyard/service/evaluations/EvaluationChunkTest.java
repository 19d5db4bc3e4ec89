package dev.botyard.service.evaluations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.escape.EscapeRules;
import dev.botyard.engine.escape.Move;
import dev.botyard.engine.escape.ScriptProgram;
import dev.botyard.engine.littlepython.Script;
import dev.botyard.engine.mining.MiningProgram;
import dev.botyard.engine.mining.MiningScript;
import dev.botyard.service.batches.Chunk;
import dev.botyard.service.play.StoredJson;
import dev.botyard.testing.Modules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluationChunkTest {
    /** Its errors come in two places, one of them with words that differ from game to game. */
    private static final EvaluationPlan PLAN = new EvaluationPlan(
            Modules.ESCAPE,
            EscapeRules.DEFAULT,
            new Seed("chunks"),
            300,
            new ScriptProgram("move = x_dir\nif sense_e is 3 { x = 1 / 0 }\nif sense_w > 9 { x = sense_w[0] }"),
            Move.TELEPORT,
            null);

    /** An odd number of games, with errors in two places. */
    private static final EvaluationPlan DUELS = new EvaluationPlan(
            Modules.MINING,
            Modules.MINING.defaultRules(),
            new Seed("chunks"),
            151,
            new MiningScript(
                    "program = [[4, mine, forward], left]\nif my_score > 9 { x = 1 / 0 }\nif foe_score > 9 { x = turn[0] }"),
            MiningProgram.fromText("loop 3 { mine; forward }"),
            MiningProgram.fromText("loop 5 { mine; forward } right"));

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 5000", "false, 60000", "true, 1", "true, 60000"})
    void theReportIsTheSameWhateverTheChunksAndTheirOrder(boolean duels, long allowance) {
        EvaluationPlan plan = duels ? DUELS : PLAN;
        Report whole = played(plan, new GameRange(0, plan.seeds()), Long.MAX_VALUE)
                .tally()
                .report();

        List<Tally> tallies = new ArrayList<>();
        for (GameRange part : GameRange.partsOf(plan.seeds())) {
            for (GameRange rest = part; rest.from() < rest.to(); ) {
                EvaluationChunk chunk = played(plan, rest, allowance);
                tallies.add(chunk.tally());
                rest = GameRange.parse(chunk.rest().text());
            }
        }
        Collections.shuffle(tallies, new Random(allowance));
        Tally all = Tally.empty(duels);
        for (Tally tally : tallies) {
            all.addAll(tally);
            all = StoredJson.read(StoredJson.write(all), Tally.class);
        }

        assertThat(tallies).hasSizeGreaterThan(3);
        assertThat(whole.summary().games()).isEqualTo(plan.games());
        assertThat(whole.summary().errors()).hasSize(2);
        assertThat(StoredJson.read(StoredJson.write(all.report()), Report.class))
                .isEqualTo(whole);
    }

    @Test
    void aGameThatIsStoppedHalfWayIsLeftForTheNextChunk() {
        ScriptProgram slow = new ScriptProgram("for i = 0; i < 20000; i = i + 1 { move = 0 }");
        EvaluationPlan plan =
                new EvaluationPlan(Modules.ESCAPE, EscapeRules.DEFAULT, new Seed("stop"), 9, slow, null, null);
        AtomicInteger steps = new AtomicInteger();
        EvaluationChunk chunk = chunk(plan, new GameRange(4, 9), Long.MAX_VALUE, () -> steps.incrementAndGet() > 1);

        assertThat(List.of(chunk.step(), chunk.step())).containsExactly(true, false);
        assertThat(chunk.tally().games()).isZero();
        assertThat(chunk.rest()).isEqualTo(new GameRange(4, 9));
    }

    @Test
    void theChunksLeftFollowFromTheGamesThatFitIntoThisOne() {
        GameRange range = new GameRange(10, 50);

        assertThat(played(PLAN, range, 1).chunksLeft()).isEqualTo(39);
        assertThat(played(PLAN, range, Long.MAX_VALUE).chunksLeft()).isZero();
        assertThat(chunk(PLAN, range, 1, () -> true).chunksLeft()).isZero();
    }

    @Test
    void aChunkGoesOnUntilItsTimeIsSpentToo() {
        EvaluationChunk chunk = new EvaluationChunk(
                PLAN, 40, new GameRange(10, 50), new Chunk.Allowance(1, Duration.ofHours(1)), () -> false);

        assertThat(finished(chunk).tally().games()).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"100, false", "100000, true"})
    void aScriptIsCompiledInItsFirstGamesIfTheRestWillPayForThat(int games, boolean pays) {
        ScriptProgram script = new ScriptProgram("for i = 0; i < 20000; i = i + 1 { } # " + games);
        EscapeRules brief = EscapeRules.of(Map.of("turnLimit", 1));
        EvaluationPlan plan = new EvaluationPlan(Modules.ESCAPE, brief, new Seed("hot"), games, script, null, null);
        long before = Script.compiledToBytecode();

        played(plan, new GameRange(0, 20), Long.MAX_VALUE);

        assertThat(Script.compiledToBytecode() > before).isEqualTo(pays);
    }

    @Test
    void aHundredThousandGamesAreKeptInAFewKilobytes() {
        EvaluationPlan plan = new EvaluationPlan(
                Modules.ESCAPE,
                EscapeRules.DEFAULT,
                new Seed("many"),
                EvaluationPlan.MOST_GAMES,
                Move.STAY,
                null,
                null);
        Tally tally =
                played(plan, new GameRange(0, plan.games()), Long.MAX_VALUE).tally();

        assertThat(tally.games()).isEqualTo(100_000);
        assertThat(StoredJson.write(tally)).hasSizeLessThan(4_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 64, 65, 999, 100_000})
    void thePartsHoldEachGameOnce(int games) {
        int next = 0;
        for (GameRange part : GameRange.partsOf(games)) {
            assertThat(part.from()).isEqualTo(next).isLessThan(part.to());
            next = part.to();
        }
        assertThat(next).isEqualTo(games);
    }

    private static EvaluationChunk chunk(EvaluationPlan plan, GameRange range, long effort, BooleanSupplier mustStop) {
        return new EvaluationChunk(plan, plan.games(), range, new Chunk.Allowance(effort, Duration.ZERO), mustStop);
    }

    private static EvaluationChunk played(EvaluationPlan plan, GameRange range, long allowance) {
        return finished(chunk(plan, range, allowance, () -> false));
    }

    private static EvaluationChunk finished(EvaluationChunk chunk) {
        boolean more = true;
        while (more) {
            more = chunk.step();
        }
        return chunk;
    }
}
