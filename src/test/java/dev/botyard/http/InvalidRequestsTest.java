package dev.botyard.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.Contract;
import dev.botyard.testing.RefusalTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class InvalidRequestsTest extends RefusalTest {
    private static final String ROBOTS = "robots: [{x: 0, y: 0, facing: 'east'}, {x: 1, y: 0, facing: 'west'}]";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /type                     | seed: 's'
            /type                     | type: 'chess'
            /type                     | type: 1
            /colour                   | type: 'mining', colour: 'red'
            /a~1b~0                   | type: 'mining', 'a/b~': 1
            /escape                   | type: 'mining', escape: {level: 2}
            /seed                     | type: 'mining', seed: 7
            /seed                     | type: 'mining', seed: ''
            /turn                     | type: 'mining', turn: 0
            /turn                     | type: 'mining', turn: 11
            /visibility               | type: 'mining', visibility: 'private'
            /seats                    | type: 'mining', seats: []
            /seats                    | type: 'mining', seats: [{}]
            /seats                    | type: 'escape', seats: [{}, {}]
            /seats/0                  | type: 'escape', seats: [null]
            /seats/0                  | type: 'escape', seats: [{player: 'me', bot: 'idle'}]
            /seats/0/bot              | type: 'escape', seats: [{bot: 'clever'}]
            /seats/0/player           | type: 'escape', seats: [{player: 'you'}]
            /seats/0/player           | type: 'escape', seats: [{player: '00000000-0000-0000-0000-000000000000'}]
            /seats/0/program          | type: 'escape', seats: [{program: {move: 'east'}}]
            /mining/rules/turnLimt    | type: 'mining', mining: {rules: {turnLimt: 5}}
            /mining/rules/powerDowns  | type: 'mining', mining: {rules: {powerDowns: 'true'}}
            /mining/firstSeat         | type: 'mining', mining: {firstSeat: 2}
            /mining/board             | type: 'mining', mining: {board: [], ROBOTS}
            /mining/board/1           | type: 'mining', mining: {board: ['..', '.'], ROBOTS}
            /mining/board/0           | type: 'mining', mining: {board: ['..x'], ROBOTS}
            /mining/robots            | type: 'mining', mining: {board: ['..']}
            /mining/robots/1          | type: 'mining', mining: {board: ['.#'], ROBOTS}
            /mining/chests/0          | type: 'mining', mining: {board: ['...'], ROBOTS, chests: [{x: 2, y: 0, contents: 'mining_jam'}]}
            /escape/stairs            | type: 'escape', escape: {player: {x: 0, y: 0}}
            /escape/stairs            | type: 'escape', escape: {player: {x: 0, y: 0}, stairs: {x: 0, y: 0}}
            /escape/stairs/y          | type: 'escape', escape: {player: {x: 0, y: 0}, stairs: {x: 1}}
            /escape/variables/a       | type: 'escape', escape: {variables: {a: 9223372036854775808}}
            /escape/variables/b       | type: 'escape', escape: {variables: {a: 1, b: 1.5}}
            /escape/heaps/1/x         | type: 'escape', escape: {heaps: [{x: 1, y: 1}, {x: 4294967297, y: 1}]}
            /escape/arrays/a          | type: 'escape', escape: {arrays: {a: '[1, 2'}}
            """)
    void aBadGameIsRefusedAtItsFault(String pointer, String members) {
        host.post("/v1/games", "{%s}", members.replace("ROBOTS", ROBOTS)).invalidAt(pointer);
    }

    @Test
    void anUnknownMemberIsNamedOnEveryRoute() {
        assertThat(Contract.OPERATIONS)
                .filteredOn(route -> !route.method().equals("GET"))
                .isNotEmpty()
                .allSatisfy(route -> assertThat(senderFor(route)
                                .send(route.method(), route.pathIn(game), "{\"colour\": 1}")
                                .invalidAt("/colour")
                                .text("/detail"))
                        .contains("colour"));
    }

    @Test
    void aBodyIsAnObject() {
        for (String body : List.of("null", "[]", "7", "\"text\"", "true")) {
            host.send("POST", game.path() + "/advance", body).invalidAt("");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "-1",
                "3001",
                "1.5",
                "1e400",
                "4294967297",
                "18446744073709551617",
                "\"1\"",
                "true",
                "[1]",
                "{}"
            })
    void aWholeNumberIsNeverRoundedWrappedOrGuessed(String value) {
        host.send("POST", game.path() + "/advance", "{\"count\": " + value + "}")
                .invalidAt("/count");
        host.send(
                        "POST",
                        "/v1/games",
                        "{\"type\": \"escape\", \"escape\": {\"rules\": {\"turnLimit\": " + value + "}}}")
                .invalidAt("/escape/rules/turnLimit");
        host.send(
                        "POST",
                        "/v1/simulations",
                        "{\"type\": \"escape\", \"programs\": [{\"move\": \"stay\"}], \"count\": " + value + "}")
                .invalidAt("/count");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\u0000", "\\ud800", "\\udc00\\ud800"})
    void noStringHoldsANulOrALoneSurrogate(String escape) {
        String text = "\"a" + escape + "\"";
        host.send("POST", "/v1/players", "{\"name\": " + text + "}").invalidAt("/name");
        host.send("POST", "/v1/games", "{\"type\": \"escape\", \"seed\": " + text + "}")
                .invalidAt("/seed");
        host.send("POST", "/v1/games", "{\"type\": \"escape\", \"escape\": {\"sensors\": {" + text + ": 1}}}")
                .expect(422);
        host.send("PUT", game.draftPath(1, 0), "{\"blocks\": [{\"op\": \"mine\", \"id\": " + text + "}]}")
                .invalidAt("/blocks/0/id");
    }

    @Test
    void aProgramHasALimitedSize() {
        game.draft(host, 1, 0, "left ".repeat(201)).refused(422, "invalid_program");
        game.draft(host, 1, 0, "#".repeat(65_537)).refused(422, "invalid_program");
    }

    @Test
    void aRefusalStaysShortHoweverLongTheInput() {
        String text = "x".repeat(40_000);
        List<Answer> refusals = List.of(
                host.post("/v1/games", "{type: '%s'}", text),
                host.post("/v1/games", "{type: 'escape', seats: [{player: '%s'}]}", text),
                game.draft(host, 1, 0, text),
                host.put(game.draftPath(1, 0), "{blocks: [%s{}]}", "{op: 'fly'}, ".repeat(10_000)));
        assertThat(refusals)
                .allSatisfy(refusal ->
                        assertThat(refusal.expect(422).body().length()).isLessThan(15_000));
    }

    @Test
    void aSimulationOrCheckNeedsItsPrograms() {
        host.post("/v1/simulations", "{type: 'mining'}").invalidAt("/programs");
        host.post("/v1/simulations", "{type: 'mining', programs: [{source: ''}]}")
                .invalidAt("/programs");
        host.post("/v1/programs/check", "{type: 'mining'}").invalidAt("/program");
    }

    @ParameterizedTest
    @CsvSource({
        "/v1/games, limit, 0",
        "/v1/games, limit, 101",
        "/v1/games, limit, 1.5",
        "/v1/games, type, chess",
        "/v1/games, status, %00",
        "/v1/games, cursor, ***",
        "/v1/game-types, cursor, AAAA",
        "GAME, wait, 61",
        "GAME, wait, -1",
        "GAME, afterVersion, 99999999999999999999",
        "GAME/turns, afterTurn, -1",
        "GAME/turns, limit, ten"
    })
    void aBadQueryParameterIsNamed(String path, String name, String value) {
        host.get(path.replace("GAME", game.path()) + "?" + name + "=" + value)
                .refused(422, "invalid_request")
                .shows("{errors: [{parameter: '%s'}]}", name);
    }

    @Test
    void aRevisionIsNotNegative() {
        host.put(game.draftPath(1, 0) + "?revision=-1", "{source: ''}")
                .expect(422)
                .shows("{errors: [{parameter: 'revision'}]}");
    }
}
