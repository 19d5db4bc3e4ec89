package dev.botyard.http.play;

import static dev.botyard.testing.Trees.json;
import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Trees;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HistoryTest extends ApiTest {
    @Test
    void turnZeroIsTheStartAndATurnThatHasNotRunIsNotFound() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "");
        JsonNode start = game.seenBy(host).at("/mining");
        ANYONE.get(game.path() + "/turns").is("", "{items: []}");
        game.turn(ANYONE, 1).refused(404, "turn_not_found");

        JsonNode after = game.submit(host, 1, 0, "mine").at("/mining");

        game.turn(ANYONE, 0).is("", "{turn: 0, seats: [], events: [], mining: %s}", start);
        Answer first =
                game.turn(ANYONE, 1).has("{seats: [{score: 20}, {score: 0}]}").is("/mining", "%s", after);
        ANYONE.get(game.path() + "/turns").is("", "{items: [%s]}", first.body());
        game.turn(ANYONE, 2).refused(404, "turn_not_found");
    }

    @Test
    void pagesAcrossCheckpointsEqualTheTracedSimulation() {
        String setup =
                "type: 'escape', seed: 'long', escape: {rules: {width: 9, height: 9, robotsPerLevel: 0, turnLimit: 230}}";
        String script = "n = n + 1 move = x_dir if x_dir is 0 { move = y_dir } if rand % 9 is 0 { move = teleport }";
        TestGame game = host.create("{%s}", setup);
        game.draft(host, 1, 0, script).ok();
        Stream.of(99, 1, 1, 300)
                .forEach(count -> game.advance(host, "{count: " + count + "}").ok());

        Answer simulated = host.post(
                "/v1/simulations", "{%s, count: 230, trace: true, programs: [{source: '%s'}]}", setup, script);
        List<JsonNode> expected = simulated
                .at("/turns")
                .valueStream()
                .map(HistoryTest::whatHappened)
                .toList();

        assertThat(ANYONE.items(game.path() + "/turns?limit=67").stream()
                        .map(HistoryTest::whatHappened)
                        .toList())
                .hasSize(230)
                .isEqualTo(expected);
        for (int turn : List.of(99, 100, 101, 200, 201, 230)) {
            assertThat((Object) whatHappened(game.turn(ANYONE, turn).ok().tree()))
                    .isEqualTo(expected.get(turn - 1));
        }
        game.seenBy(host).is("/escape", "%s", simulated.at("/escape"));
    }

    @Test
    void aWholeDuelReplaysToThePositionsThatItsPlayersSaw() {
        TestGame game = host.create(
                "{type: 'mining', seed: 'replay', seats: [{bot: 'greedy'}, {bot: 'greedy'}], mining: {rules: {turnSeconds: 0, powerDowns: true, pointLimit: 999}}}");
        List<JsonNode> seen = Stream.generate(() -> game.advance(host).at("/mining"))
                .limit(10)
                .toList();
        assertThat(ANYONE.items(game.path() + "/turns?limit=3"))
                .map(turn -> turn.get("mining"))
                .isEqualTo(seen);
    }

    @Test
    void afterTurnSkipsWhatAClientHasSeen() {
        TestGame game = escape();
        game.advance(host, "{count: 4}").ok();
        assertThat(ANYONE.get(game.path() + "/turns?afterTurn=2&limit=2")
                        .lacks("/nextCursor")
                        .each("/items", "turn"))
                .containsExactly("3", "4");
        for (long beyond : List.of(4L, (long) Integer.MAX_VALUE, Long.MAX_VALUE)) {
            ANYONE.get(game.path() + "/turns?afterTurn=" + beyond).is("", "{items: []}");
        }
    }

    @Test
    void aPageEndsEarlyAtAboutOneMebibyte() {
        TestGame game = escape();
        game.draft(host, 1, 0, "# " + "x".repeat(60_000)).ok();
        game.advance(host, "{count: 25}").ok();

        List<Answer> pages = host.pages(game.path() + "/turns?limit=100");

        assertThat(pages).hasSize(2);
        assertThat(pages.get(0).body().length()).isBetween(950_000, 1_150_000);
        assertThat(pages.stream()
                        .flatMap(page -> page.each("/items", "turn").stream())
                        .map(Integer::valueOf))
                .isEqualTo(IntStream.rangeClosed(1, 25).boxed().toList());
    }

    @Test
    void aScriptIsStoredOnceHoweverOftenItPlays() {
        TestGame game = escape();
        game.submit(host, 1, 0, "move = east").ok();
        game.submit(host, 2, 0, "move = west").ok();
        game.submit(host, 3, 0, "move = east").ok();
        game.advance(host, "{count: 50}").ok();

        assertThat(database.rows("script", game)).isEqualTo(2);
        assertThat(database.rows("move", game)).isEqualTo(53);
        game.turn(host, 2).has("{seats: [{origin: 'submitted', move: 'west', program: {source: 'move = west'}}]}");
        game.turn(host, 53).has("{seats: [{origin: 'draft', move: 'east', program: {source: 'move = east'}}]}");
    }

    @Test
    void aScriptErrorEndsTheGameAsItStoodBeforeThatTurn() {
        TestGame game = escape();
        game.draft(host, 1, 0, "n = n + 1\nmove = east\nx = 1 / (3 - n)").ok();

        game.advance(host, "{count: 9}").has("""
                {status: 'finished', turn: 3, result: {reason: 'script_error', error: {code: 'division_by_zero', line: 3}},
                 escape: {score: 2, player: {x: 3}, variables: {n: 2}}}""");

        game.turn(host, 3)
                .has("{seats: [{score: 2}], events: [], escape: {player: {x: 3}}}")
                .lacks("/seats/0/move");
        assertThat(ANYONE.items(game.path() + "/turns?limit=2")).hasSize(3);
    }

    private static JsonNode whatHappened(JsonNode turn) {
        return json(
                "[%s, %s, %s, %s, %s]",
                turn.get("turn"),
                turn.at("/seats/0/move"),
                turn.at("/seats/0/score"),
                turn.get("events"),
                Trees.without(turn.get("escape"), "variables", "arrays", "operationsUsed"));
    }
}
