package dev.botyard.http.steps;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class StepsTest extends ApiTest {
    private static final String STAY = "[{move: 'stay'}]";

    private static final List<String> ESCAPE_PROGRAMS = List.of(
            "{move: 'teleport'}",
            "{bot: 'expert'}",
            "{source: 'n = n + 1 seen = [rand, [n]] move = x_dir if move == 0 { move = y_dir }'}",
            "{source: 'n = n + rand % 3 move = teleport x = 1 / (6 - n)'}");
    private static final List<String> MINING_PROGRAMS = List.of(
            "{source: 'loop 4 { mine; forward } left; place'}",
            "{bot: 'greedy'}",
            "{bot: 'greedy'}",
            "{script: 'n = n + rand % 3 seen = [n, my_x] program = [[1 + n % 5, mine, forward], right]'}",
            "{script: 'n = n + 1 program = [[3, mine, forward], left] x = 1 / (turn % 3)'}");

    private record RandomGame(String type, String seed, String rules, String programs) {
        static RandomGame of(String type, int number) {
            Random random = new Random(31L * number * number);
            String seed = "掘 " + number;
            if (type.equals("escape")) {
                String rules = "{width: %d, height: %d, wrap: %b, robotsPerLevel: %d, turnLimit: %d}"
                        .formatted(
                                5 + random.nextInt(9),
                                5 + random.nextInt(9),
                                random.nextBoolean(),
                                random.nextInt(4),
                                1 + random.nextInt(20));
                return new RandomGame(type, seed, rules, "[" + any(ESCAPE_PROGRAMS, random) + "]");
            }
            String rules = "{powerDowns: %b, pointLimit: %d, rechargeEnergy: %d}"
                    .formatted(random.nextBoolean(), 20 + random.nextInt(150), random.nextInt(100));
            return new RandomGame(
                    type,
                    seed,
                    rules,
                    "[%s, %s]".formatted(any(MINING_PROGRAMS, random), any(MINING_PROGRAMS, random)));
        }

        private static String any(List<String> programs, Random random) {
            return programs.get(random.nextInt(programs.size()));
        }

        String simulation() {
            return "{type: '%s', seed: '%s', count: 3000, programs: %s, %s: {rules: %s}}"
                    .formatted(type, seed, programs, type, rules);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"escape", "mining"})
    void steppingEndsExactlyAsOneSimulation(String type) {
        List<RandomGame> games = IntStream.range(0, 30)
                .mapToObj(number -> RandomGame.of(type, number))
                .toList();
        JsonNode results = steps(
                        type,
                        games.size(),
                        i -> "{seed: '%s', rules: %s}"
                                .formatted(games.get(i).seed(), games.get(i).rules()))
                .ok()
                .at("/results");
        int[] points = new int[games.size()];
        while (results.findValuesAsText("finished").contains("false")) {
            JsonNode before = results;
            results = steps(
                            type,
                            games.size(),
                            i -> goOn(
                                    before.get(i).get("state").asText(),
                                    games.get(i).programs()))
                    .ok()
                    .at("/results");
            for (int i = 0; i < games.size(); i++) {
                points[i] += results.get(i).at("/points/0").asInt();
            }
        }

        for (int i = 0; i < games.size(); i++) {
            JsonNode whole =
                    host.post("/v1/simulations", games.get(i).simulation()).ok().tree();
            for (String member : List.of(type, "turn", "result")) {
                assertThat((Object) results.get(i).get(member))
                        .as("%s", games.get(i))
                        .isEqualTo(whole.get(member));
            }
            assertThat(points[i]).isEqualTo(whole.at("/seats/0/score").asInt());
        }
        assertThat(results.findValuesAsText("reason").stream().distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void aSeedAloneBeginsTheGameThatASimulationWouldAndStoresNothing() {
        String before = database.everythingOf(host);
        Answer begun = steps("escape", "{seed: 's'}")
                .has("{type: 'escape', results: [{turn: 1, points: [0], finished: false}]}");

        Answer simulated = host.post("/v1/simulations", "{type: 'escape', seed: 's', trace: true, programs: %s}", STAY);
        assertThat((Object) begun.at("/results/0/escape")).isEqualTo(simulated.at("/start/escape"));
        assertThat(stateOf(begun)).matches("[\\w-]{1,100}");
        assertThat(database.everythingOf(host)).isEqualTo(before);
    }

    @Test
    void aGameMayBeginFromAGivenPositionWithItsFirstTurn() {
        steps(
                        "mining",
                        "{seed: 's', turn: 4, mining: {%s}, programs: [{source: 'mine'}, {blocks: []}]}"
                                .formatted(SMALL_BOARD))
                .has("{results: [{turn: 5, points: [20, 0], mining: {board: ['.....', '.....']}}]}");
    }

    @Test
    void oneStateBranchesAndServesAnyPlayer() {
        String state = stateOf(steps("escape", "{seed: 's', escape: {%s}}".formatted(EMPTY_FLOOR)));
        guest.post(
                        "/v1/steps",
                        "{type: 'escape', items: [%s, %s]}",
                        goOn(state, "[{move: 'east'}]"),
                        goOn(state, "[{move: 'south'}]"))
                .has("{results: [{escape: {player: {x: 2, y: 1}}}, {escape: {player: {x: 1, y: 2}}}]}");
    }

    @Test
    void aFinishedStateComesBackAsItIsWithOrWithoutPrograms() {
        Answer ended = steps("escape", "{seed: 's', programs: [{source: 'x = 1 / 0'}]}")
                .has("{results: [{finished: true, result: {reason: 'script_error', error: {line: 1}}}]}");
        assertThat(steps("escape", goOn(stateOf(ended), STAY)).body()).isEqualTo(ended.body());
        assertThat(steps("escape", goOn(stateOf(ended), "null")).body()).isEqualTo(ended.body());
    }

    @Test
    void theLimitOnAGamesOperationsHoldsAcrossSteps() {
        String costly = "[{source: 'for i = 0; i < 100000; i = i + 1 { b = i }'}]";
        Answer step = steps("escape", "{seed: 's', escape: {%s}}".formatted(EMPTY_FLOOR));
        for (int turn = 0; turn < 40; turn++) {
            step = steps("escape", goOn(stateOf(step), costly));
        }
        Answer whole = host.post(
                        "/v1/simulations",
                        "{type: 'escape', seed: 's', count: 40, programs: %s, escape: {%s}}",
                        costly,
                        EMPTY_FLOOR)
                .has("{result: {reason: 'script_error'}}");
        assertThat((Object) step.at("/results/0/escape")).isEqualTo(whole.at("/escape"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            null                                              |                     | required
            {}                                                |                     | required
            {seed: ''}                                        | /seed               | out_of_range
            {seed: 's', rules: {width: 1}}                    | /rules/width        | out_of_range
            {seed: 's', escape: {rules: {width: 1}}}          | /escape/rules/width | out_of_range
            {seed: 's', rules: {width: 9}, escape: {}}        | /escape             | wrong_member
            {seed: 's', mining: {}}                           | /mining             | wrong_member
            {gameId: 'g'}                                     | /gameId             | unknown_member
            {state: 'GOOD', seed: 's'}                        | /seed               | wrong_member
            {state: 'GOOD', rules: {width: 9}}                | /rules              | wrong_member
            {state: 'GOOD', turn: 2}                          | /turn               | wrong_member
            {state: 'GOOD'}                                   | /programs           | required
            {state: 'GOOD', programs: []}                     | /programs           | wrong_count
            {state: 'GOOD', programs: [{move: 'up'}]}         | /programs/0/move    | unknown_value
            {state: 'GOODx', programs: [{move: 'stay'}]}      | /state              | invalid_state
            {state: '', programs: [{move: 'stay'}]}           | /state              | invalid_state
            """)
    void aFaultNamesItsItem(String item, String pointer, String code) {
        String good = stateOf(steps("escape", "{seed: 's'}"));
        steps("escape", goOn(good, STAY) + ", " + item.replace("GOOD", good))
                .expect(422)
                .shows("{errors: [{pointer: '/items/1%s', code: '%s'}]}", pointer == null ? "" : pointer, code);
    }

    @Test
    void aProgramIsJudgedByTheRulesOfItsOwnItem() {
        String item = "{seed: 's', rules: {blockBudget: %d}, programs: [{source: 'left; left'}, {blocks: []}]}";
        steps("mining", 2, i -> item.formatted(2 - i))
                .refused(422, "invalid_program")
                .invalidAt("/items/1/programs/0/source");
    }

    @Test
    void aBatchHasUpTo1024Items() {
        Answer full = host.beyondTheContract()
                .post("/v1/steps", "{type: 'escape', items: %s}", Collections.nCopies(1024, "{seed: 's'}"));
        assertThat(full.ok().at("/results")).hasSize(1024);
        steps("escape", 1025, i -> "{seed: 's'}").invalidAt("/items");
        steps("escape", "").invalidAt("/items");
    }

    @Test
    void onlyDifferentScriptsCountTowardsTheLimitOnTheirSize() {
        String item = "{seed: 's', programs: [{source: 'n = %d #" + "x".repeat(60_000) + "'}]}";
        steps("escape", 9, i -> item.formatted(0)).ok();
        steps("escape", 9, item::formatted)
                .shows("{errors: [{pointer: '/items/8/programs/0', code: 'too_many_scripts'}]}");
    }

    @Test
    void theOperationsOfABatchAreLimited() {
        steps("escape", 1024, i -> "{seed: 's', programs: [{source: 'for i = 0; 1; i = 0 { }'}]}")
                .shows("{errors: [{pointer: '/items/249', code: 'too_many_operations'}]}");
    }

    @Test
    void aForgedStateCannotBeLargerThanAnyGame() {
        String crowd = "[{},2,1,0,5,6,[%s7],[],{},{},0]".formatted("7,".repeat(250_000));
        String forged = StateText.seal(String.join("\0", "1", "escape", "s", "[\"caught\"]", crowd));
        assertThat(steps("escape", goOn(forged, STAY))
                        .invalidAt("/items/0/state")
                        .text("/detail"))
                .contains("no game that can be read");
    }

    @Test
    void theAnswerIsLimited() {
        String hoard = "{seed: 's', programs: [{source: 'a = [%s] b = [%s]'}]}"
                .formatted("1000000000,".repeat(199) + 1, "a,".repeat(199) + "a");
        steps("escape", 20, i -> hoard).shows("{errors: [{pointer: '/items/7', code: 'answer_too_large'}]}");
    }

    private Answer steps(String type, int count, IntFunction<String> item) {
        return steps(type, IntStream.range(0, count).mapToObj(item).collect(joining(", ")));
    }

    private Answer steps(String type, String items) {
        return host.post("/v1/steps", "{type: '%s', items: [%s]}", type, items);
    }

    private static String goOn(String state, String programs) {
        return "{state: '%s', programs: %s}".formatted(state, programs);
    }

    private static String stateOf(Answer step) {
        return step.ok().text("/results/0/state");
    }
}
