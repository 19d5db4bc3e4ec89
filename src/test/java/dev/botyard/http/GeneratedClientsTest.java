package dev.botyard.http;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Wire;
import io.quarkus.test.junit.QuarkusTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class GeneratedClientsTest extends ApiTest {
    @Test
    void nullCountsAsAbsent() {
        host.post("/v1/games", """
                {type: 'mining', seed: null, turn: null, visibility: null, escape: null,
                 seats: [{player: 'me', bot: null, program: null}, {player: null, bot: null, program: null}],
                 mining: {rules: {turnLimit: null, powerDowns: null}, firstSeat: null, board: null, robots: null, chests: null}}""")
                .has("{status: 'waiting', custom: false, visibility: 'public', mining: {rules: {turnLimit: 10}}}");
        TestGame game = withNoRobotAdjacent("""
                {type: 'escape', seats: null, mining: null,
                 escape: {rules: null, level: null, score: null, player: null, stairs: null, robots: null, heaps: null,
                          variables: null, arrays: null, sensors: null, operationsUsed: null}}""");
        game.advance(host, "{turn: null, count: null}").has("{turn: 2, custom: false}");
        host.post(game.path() + "/resign", "{seat: null}").has("{status: 'finished'}");
        host.post(
                        "/v1/simulations",
                        "{type: 'escape', seed: null, turn: null, count: null, trace: null, programs: [{move: 'stay'}]}")
                .lacks("/turns");
    }

    @Test
    void anUnusedBlocksOrBodyMayBeEmpty() {
        String draft = duel().draftPath(1, 0);
        host.put(draft, "{blocks: [{op: 'mine', times: null, body: [], id: null}], source: null, move: null}")
                .is("/program", "{blocks: [{op: 'mine'}]}");
        host.put(draft, "{blocks: [], source: 'mine', move: null}").is("/program", "{source: 'mine'}");
        host.put(escape().programPath(1, 0), "{blocks: [], source: null, move: 'east'}")
                .has("{escape: {player: {x: 2}}}");
    }

    @Test
    void emptyBlocksAloneAreTheEmptyProgram() {
        host.put(duel().draftPath(1, 0), "{blocks: [], source: null}").has("{program: {blocks: []}, cost: 0}");
    }

    @Test
    void enumValuesMayBeInAnyLetterCase() {
        TestGame game = host.create("""
                {type: 'MINING', visibility: 'Unlisted', seats: [{player: 'me'}, {bot: 'IDLE'}],
                 mining: {board: ['.?.'], chests: [{x: 1, y: 0, contents: 'BATTERY_PACK'}],
                          robots: [{x: 0, y: 0, facing: 'EAST', effects: [{kind: 'Mining_Jam', movementsLeft: 9}]},
                                   {x: 2, y: 0, facing: 'West'}]}}""");
        host.put(game.programPath(1, 0), "{blocks: [{op: 'LOOP', body: [{op: 'Forward'}]}]}")
                .has("""
                {type: 'mining', visibility: 'unlisted', seats: [{}, {bot: 'idle'}],
                 mining: {robots: [{facing: 'east', energy: 165, effects: [{kind: 'mining_jam'}]}, {facing: 'west'}]}}""");
        host.post(
                        "/v1/simulations",
                        "{type: 'Escape', seed: 's', programs: [{move: 'NorthEast'}], escape: {rules: {crashScoring: 'PER_COLLISION'}}}")
                .has("{escape: {player: {x: 31, y: 14}, rules: {crashScoring: 'per_collision'}}}");
    }

    @Test
    void aPostWhoseMembersAreAllOptionalNeedsNoBody() {
        TestGame game = escape();
        Wire.send(host, "POST", game.path() + "/advance", "").has("{turn: 2}");
        Wire.send(
                        host,
                        "POST",
                        game.path() + "/advance",
                        "",
                        "Content-Length: 0",
                        "Content-Type: application/x-www-form-urlencoded")
                .has("{turn: 3}");
        game.advance(host, "{}").has("{turn: 4}");
    }

    @Test
    void aBodyWithNoContentTypeOrNoLengthIsJson() {
        String advance = escape().path() + "/advance";
        Wire.send(host, "POST", advance, "{\"count\":2}", "Content-Length: 11").has("{turn: 3}");
        Wire.chunked(host, advance, "{\"count\":2}").has("{turn: 5}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "application/json",
                "application/json, application/problem+json",
                "application/problem+json",
                "text/html",
                "nonsense;;q=x"
            })
    void theAcceptHeaderDoesNotChangeAnAnswer(String accept) {
        Wire.send(host, "GET", "/v1/players/me", "", "Accept: " + accept).has("{name: 'Host'}");
        Wire.send(host, "GET", "/nowhere", "", "Accept: " + accept).refused(404, "route_not_found");
    }

    /** The server picks the seed, and about one in fifty would have the player caught in the first turn. */
    private TestGame withNoRobotAdjacent(String request) {
        return Stream.generate(() -> host.create(request))
                .limit(20)
                .filter(game -> game.seenBy(host)
                        .at("/escape/sensors")
                        .propertyStream()
                        .noneMatch(sensor -> sensor.getKey().startsWith("sense_")
                                && sensor.getValue().asInt() == 1))
                .findFirst()
                .orElseThrow();
    }
}
