package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Trees;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URI;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class CreatingTest extends ApiTest {
    @Test
    void aDuelStartsWithTheCallerInSeatZeroAndSeatOneOpen() {
        Answer created = host.post("/v1/games", "{type: 'mining'}")
                .expect(201)
                .has("{status: 'waiting', turn: 1, visibility: 'public', custom: false, rated: false, yourSeats: [0]}")
                .is("/seats", """
                        [{seat: 0, player: {id: '%s', name: 'Host'}, score: 0, submitted: false},
                         {seat: 1, score: 0, submitted: false}]""", host.id())
                .lacks("/deadline", "/result", "/escape");

        assertThat((Object) host.get(URI.create(created.header("Location")).getPath())
                        .timeless())
                .isEqualTo(Trees.without(created.tree(), "serverTime"));
    }

    @Test
    void anEscapeGameIsActiveAtOnceAndUntimed() {
        host.post("/v1/games", "{type: 'escape'}")
                .has(
                        "{status: 'active', yourSeats: [0], escape: {level: 1, score: 0, player: {x: 30, y: 15}, heaps: [], sensors: {numbots: 4}}}")
                .lacks("/deadline", "/mining");
    }

    @Test
    void onePlayerMayHoldBothSeats() {
        mining("{player: 'me'}, {player: '" + host.id() + "'}", "")
                .seenBy(host)
                .has("{status: 'active', yourSeats: [0, 1]}");
    }

    @Test
    void theCallersSeatMayBringItsDraft() {
        TestGame game = mining("{}, {player: 'me', program: {source: 'left'}}", "turnSeconds: 0");
        game.join(guest).ok();
        host.get(game.draftPath(1, 1)).has("{program: {source: 'left'}, cost: 1}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            false | type: 'mining', visibility: 'unlisted', seats: [{bot: 'idle'}, {}]
            false | type: 'mining', turn: 1, mining: {rules: {turnLimit: 10}}
            false | type: 'escape', escape: {}
            true  | type: 'mining', seed: 's'
            true  | type: 'mining', turn: 2
            true  | type: 'mining', mining: {firstSeat: 0}
            true  | type: 'mining', mining: {rules: {turnSeconds: 0}}
            true  | type: 'escape', escape: {rules: {wrap: false}}
            true  | type: 'escape', escape: {player: {x: 0, y: 0}, stairs: {x: 1, y: 1}}
            true  | type: 'escape', escape: {variables: {a: 1}}
            """)
    void aGameWithItsOwnSeedPositionOrRulesIsCustom(boolean custom, String members) {
        host.post("/v1/games", "{%s}", members).has("{custom: %b, rated: false}", custom);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mining", "escape"})
    void theSeedDecidesTheStart(String type) {
        Function<String, JsonNode> start = seed ->
                host.post("/v1/games", "{type: '%s', seed: %s}", type, seed).at("/" + type);
        assertThat((Object) start.apply("'a'")).isEqualTo(start.apply("'a'")).isNotEqualTo(start.apply("'b'"));
        assertThat((Object) start.apply("null")).isNotEqualTo(start.apply("null"));
    }

    @Test
    void aGivenRobotNeedsNoEnergyScoreOrEffects() {
        mining("{}, {}", "startEnergy: 33")
                .seenBy(host)
                .is("/mining/robots/0", "{x: 0, y: 0, facing: 'east', energy: 33, score: 0, effects: []}");
    }

    @Test
    void aRunningDuelPastedBackPlaysOnAlike() {
        String seats = "seats: [{bot: 'greedy'}, {bot: 'greedy'}]";
        TestGame original = host.create("""
                {type: 'mining', %s, mining: {rules: {turnSeconds: 0, blockBudget: 2}, board: ['.g.s.c.g.', '#c#g#s#c#'],
                 robots: [{x: 0, y: 0, facing: 'east', effects: [{kind: 'mining_boost', movementsLeft: 70}]},
                          {x: 8, y: 0, facing: 'west'}]}}""", seats);
        Answer running = original.advance(host, "{count: 3}").has("{status: 'active', turn: 4}");
        TestGame copy = host.create("{type: 'mining', %s, turn: 4, mining: %s}", seats, running.at("/mining"));

        copy.seenBy(host).has("{turn: 4, seats: %s}", running.at("/seats")).is("/mining", "%s", running.at("/mining"));
        Answer end = original.advance(host, "{count: 100}").has("{status: 'finished'}");
        copy.advance(host, "{count: 100}")
                .has("{turn: %s, result: %s, mining: %s}", end.at("/turn"), end.at("/result"), end.at("/mining"));
        copy.turn(host, 0).is("/mining", "%s", running.at("/mining"));
        copy.turn(host, 3).refused(404, "turn_not_found");
        assertThat(host.items(copy.path() + "/turns?limit=2"))
                .isNotEmpty()
                .isEqualTo(host.items(original.path() + "/turns?afterTurn=3"));
    }

    @Test
    void aRunningEscapePastedBackKeepsItsVariablesAndArraysAndPlaysOnAlike() {
        String start = """
                type: 'escape', seed: 'again', seats: [{player: 'me', program: {source: '
                  if n is 0 { seen = [1, [2, 3]] big = 9007199254740993 }
                  n = n + 1 seen[1][0] = seen[1][0] + rand % 5 move = x_dir if n is 5 { move = teleport }'}}]""";
        TestGame original = host.create("{%s}", start);
        Answer running = original.advance(host, "{count: 3}")
                .has("{turn: 4, escape: {variables: {n: 3, big: 9007199254740993}}}");
        TestGame copy = host.create("{%s, turn: 4, escape: %s}", start, running.at("/escape"));

        assertThat(running.text("/escape/arrays/seen")).startsWith("[1, [");
        assertThat((Object) position(copy.seenBy(host))).isEqualTo(position(running));
        assertThat((Object) position(copy.advance(host, "{count: 4}")))
                .isEqualTo(position(original.advance(host, "{count: 4}")))
                .isNotEqualTo(position(running));
    }

    @Test
    void pastedSensorsAndOperationsAreIgnored() {
        host.post(
                        "/v1/games",
                        "{type: 'escape', escape: {%s, sensors: {numbots: 9}, operationsUsed: 19999999}}",
                        EMPTY_FLOOR)
                .has("{escape: {sensors: {numbots: 0}, operationsUsed: 0}}");
    }

    private static JsonNode position(Answer snapshot) {
        return Trees.without(snapshot.at("/escape"), "operationsUsed");
    }
}
