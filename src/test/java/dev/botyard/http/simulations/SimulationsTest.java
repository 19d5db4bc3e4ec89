package dev.botyard.http.simulations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SimulationsTest extends ApiTest {
    private static final String CHEST = """
            board: ['.?.'], robots: [{x: 0, y: 0, facing: 'east'}, {x: 2, y: 0, facing: 'west'}]""";

    @Test
    void aSimulationPlaysOneTurnByDefaultAndStoresNothing() {
        String before = database.everythingOf(host);
        simulate("{type: 'mining', programs: [{source: 'mine'}, {blocks: []}], mining: {%s}}", SMALL_BOARD)
                .has("{type: 'mining', status: 'active', turn: 2, seats: [{score: 20}, {score: 0}]}")
                .lacks("/id", "/turns", "/result");
        assertThat(database.everythingOf(host)).isEqualTo(before);
    }

    @Test
    void theSameProgramsPlayFromTheGivenTurnUntilTheEnd() {
        Answer traced = simulate(
                "{type: 'mining', turn: 8, count: 99, trace: true, programs: [{source: 'mine'}, {source: 'forward'}], mining: {%s}}",
                SMALL_BOARD);
        traced.has("""
                {status: 'finished', turn: 10, result: {reason: 'turn_limit', winner: 0}, seats: [{outcome: 'won'}, {outcome: 'lost'}],
                 turns: [{turn: 8}, {turn: 9}, {turn: 10}], mining: {robots: [{}, {x: 1}]}}""");
    }

    @Test
    void theSeedInTheAnswerRepeatsTheSimulation() {
        String request = "{type: 'escape', seed: %s, count: 300, programs: [{source: 'move = teleport n = rand'}]}";
        Answer first = simulate(request, "null");
        assertThat(simulate(request, first.at("/seed")).ok().body()).isEqualTo(first.body());
    }

    @Test
    void aTraceShowsEachTurnsVariablesAndAnErrorAsAnOwnerSeesIt() {
        simulate(
                        "{type: 'escape', count: 9, trace: true, programs: [{source: 'n = n + 1 a = [6 / (3 - n)]'}], escape: {%s}}",
                        EMPTY_FLOOR)
                .has("""
                {turn: 3, result: {reason: 'script_error', error: {code: 'division_by_zero', line: 1}},
                 turns: [{escape: {variables: {n: 1}, arrays: {a: '[3]'}}}, {escape: {arrays: {a: '[6]'}}}, {events: []}]}""");
    }

    @Test
    void aTraceThatWouldPassEightMebibytesIsRefused() {
        String request = """
                {type: 'escape', count: %d, trace: %b, escape: {%s},
                 programs: [{source: 'if n is 0 { a = [] for n = 0; n < 10000; n = n + 1 { a[n] = 100000000000000000 } }'}]}""";
        assertThat(simulate(request, 40, true, EMPTY_FLOOR).ok().body().length())
                .isBetween(7_500_000, 8 * 1024 * 1024);
        simulate(request, 45, true, EMPTY_FLOOR).invalidAt("/trace");
        simulate(request, 45, false, EMPTY_FLOOR).has("{turn: 46}");
    }

    @Test
    void aScriptThatNeverEndsIsStopped() {
        simulate("{type: 'escape', programs: [{source: 'for ; 1; { }'}]}").has("{result: {reason: 'script_error'}}");
    }

    @Test
    void aChestThatIsNotListedIsEmptyHereButFilledInAStoredGame() {
        String request =
                "{type: 'mining', seed: 's', trace: true, programs: [{source: 'forward'}, {source: ''}], mining: {%s}}";
        simulate(request, CHEST).is("/turns/0/events/1/kind", "'chest_opened'").lacks("/turns/0/events/1/contents");
        simulate(request, CHEST + ", chests: [{x: 1, y: 0, contents: 'battery_pack'}]")
                .has("{mining: {robots: [{energy: 165}, {}]}}");

        TestGame game =
                host.create("{type: 'mining', seed: 's', seats: [{player: 'me'}, {bot: 'idle'}], mining: {%s}}", CHEST);
        game.submit(host, 1, 0, "forward").ok();
        assertThat(game.turn(host, 1).text("/events/1/contents"))
                .isIn("battery_pack", "movement_boost", "mining_boost");
    }

    private Answer simulate(String request, Object... values) {
        return host.post("/v1/simulations", request, values);
    }
}
