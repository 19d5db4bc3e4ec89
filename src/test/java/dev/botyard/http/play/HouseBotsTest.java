package dev.botyard.http.play;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HouseBotsTest extends ApiTest {
    @Test
    void aHouseBotPlaysAsSoonAsItsOpponentSubmits() {
        TestGame game = mining("{bot: 'greedy'}, {player: 'me'}", "");
        game.seenBy(host)
                .has("{status: 'active'}")
                .is("/seats/0", "{seat: 0, bot: 'greedy', score: 0, submitted: false}");
        game.submit(host, 1, 1, "").has("{turn: 2, seats: [{score: 20}, {score: 0}]}");
        game.turn(ANYONE, 1)
                .has("{seats: [{origin: 'bot', program: {blocks: [{op: 'mine'}]}}, {origin: 'submitted'}]}");
    }

    @Test
    void nobodyWritesOrReadsAHouseBotsProgram() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "");
        game.submit(host, 1, 1, "left").refused(403, "not_your_seat");
        host.get(game.draftPath(1, 1)).refused(403, "not_your_seat");
    }

    @Test
    void houseBotsAloneWaitForTheirHostToAdvance() {
        TestGame game = host.create(
                "{type: 'mining', seed: 'bots', seats: [{bot: 'idle'}, {bot: 'greedy'}], mining: {rules: {turnSeconds: 0}}}");
        game.advance(stranger).refused(403, "not_a_player");
        host.get(game.path() + "?wait=1&afterVersion=" + game.version()).has("{status: 'active', turn: 1}");
        game.advance(host, "{count: 10}")
                .has("{status: 'finished', result: {winner: 1}, seats: [{score: 0}, {outcome: 'won'}]}");
    }

    @Test
    void houseBotsAloneAlsoMoveByTheirClock() {
        TestGame game = mining("{bot: 'greedy'}, {bot: 'idle'}", "turnSeconds: 600");
        int version = game.version();
        database.pass("600 seconds", game);
        ANYONE.get(game.path() + "?wait=20&afterVersion=" + version).has("{turn: 2, seats: [{score: 20}, {}]}");
    }

    @Test
    void theMiningExpertPlaysAlikeWhateverItsOpponentHasSubmitted() {
        String request = "{type: 'mining', seed: 'blind', seats: [{player: 'me'}, {bot: 'expert'}]}";
        List<JsonNode> plays = Stream.of("", "loop 9 { mine; forward }")
                .map(program -> {
                    TestGame game = host.create(request);
                    game.submit(host, 1, 0, program).has("{turn: 2}");
                    return game.turn(ANYONE, 1).at("/seats/1/program/blocks");
                })
                .toList();

        assertThat(plays.get(0)).isNotEmpty().isEqualTo(plays.get(1));
    }

    @Test
    void theEscapeExpertPlaysAsItsScriptAndShowsOnlyMoves() throws IOException {
        TestGame game = host.create("{type: 'escape', seed: 'expert', seats: [{bot: 'expert'}]}");
        TestGame scripted = host.create(
                "{type: 'escape', seed: 'expert', seats: [{player: 'me', program: {source: %s}}]}",
                new TextNode(Files.readString(Path.of("examples", "expert.lp"))));

        Answer end = game.advance(host, "{count: 300}").has("{status: 'finished', escape: {operationsUsed: 0}}");

        assertThat(end.at("/escape/score"))
                .isEqualTo(scripted.advance(host, "{count: 300}").at("/escape/score"));
        assertThat(end.at("/escape").has("variables")).isFalse();
        assertThat(game.turn(host, 1)
                        .has("{seats: [{origin: 'bot'}]}")
                        .at("/seats/0/program")
                        .fieldNames())
                .toIterable()
                .containsExactly("move");
    }

    @Test
    void inAnEscapeGreedyTakesTheStairsAndIdleStays() {
        String request = "{type: 'escape', seats: [{bot: '%s'}], escape: {%s}}";
        host.create(request, "greedy", EMPTY_FLOOR)
                .advance(host, "{count: 19}")
                .has("{escape: {level: 2, player: {x: 20, y: 10}}}");
        host.create(request, "idle", EMPTY_FLOOR)
                .advance(host, "{count: 19}")
                .has("{escape: {level: 1, player: {x: 1, y: 1}}}");
    }
}
