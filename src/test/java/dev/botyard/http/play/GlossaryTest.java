package dev.botyard.http.play;

import static dev.botyard.testing.Trees.json;
import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a front end is told about the games agrees with how they play. */
@QuarkusTest
class GlossaryTest extends ApiTest {
    private static final String ZONES = "/v1/game-types/escape/sensor-zones";

    @Test
    void eachBlockCostsWhatItsEntrySays() {
        Answer types = ANYONE.get("/v1/game-types");
        assertThat(types.each("/items/0/blocks", "energyRule"))
                .containsExactly("moveCost", "moveCost", "rotateCost", "rotateCost", "mineCost", "placeCost", "");
        for (JsonNode block : types.at("/items/0/blocks")) {
            host.post("/v1/programs/check", "{type: 'mining', program: {blocks: [{op: %s}]}}", block.get("name"))
                    .has("{cost: %s}", block.get("cost"));
        }
    }

    @Test
    void miningEachTileScoresItsPointsOrFailsForAListedReason() {
        Answer types = ANYONE.get("/v1/game-types");
        assertThat(types.each("/items/0/tiles", "name"))
                .containsExactly("empty", "chest", "out_of_bounds", "rock", "copper", "silver", "gold");
        for (JsonNode tile : types.at("/items/0/tiles")) {
            Answer turn = host.post("/v1/simulations", """
                    {type: 'mining', trace: true, programs: [{source: 'mine'}, {source: ''}],
                     mining: {board: ['.%s.'], robots: [{x: 0, y: 0, facing: 'east'}, {x: 2, y: 0, facing: 'east'}]}}""", tile.get("symbol").asText());
            if (tile.has("points")) {
                turn.is("/turns/0/events/0/points", tile.get("points").toString());
            } else {
                assertThat(types.each("/items/0/failures", "name")).contains(turn.text("/turns/0/events/0/reason"));
            }
        }
        assertThat(types.at("/items/0/chestContents"))
                .hasSize(6)
                .contains(json("{name: 'mining_boost', description: 'Mining and placing are free.'}"));
    }

    @Test
    void everyHouseBotIsDescribedAndChestsNameTheirRules() {
        Answer types = ANYONE.get("/v1/game-types")
                .is("/items/0/powerDowns", "['battery_leak', 'movement_drag', 'mining_jam']")
                .is("/items/1/points", "{turn: 1, level: 10, robot: 10}");
        assertThat(types.each("/items/0/chestContents", "energyRule"))
                .containsExactly("batteryEnergy", "", "", "batteryEnergy", "", "");
        for (String game : List.of("/items/0", "/items/1")) {
            assertThat(types.at(game + "/houseBots"))
                    .map(JsonNode::asText)
                    .isEqualTo(types.each(game + "/houseBotDescriptions", "name"));
        }
    }

    @Test
    void theLanguageListsItsWordsAndAScriptThatPassesTheCheck() {
        Answer types = ANYONE.get("/v1/game-types").is("/items/1/language", """
                {keywords: ['and', 'elif', 'else', 'for', 'func', 'if', 'is', 'not', 'or', 'return'], output: 'move',
                 builtIns: ['False', 'True', 'east', 'false', 'north', 'northeast', 'northwest', 'south', 'southeast',
                            'southwest', 'teleport', 'true', 'west', 'rand']}""");

        host.post("/v1/programs/check", "{type: 'escape', program: {source: %s}}", types.at("/items/1/starterScript"))
                .has("{valid: true, warnings: []}");
    }

    @Test
    void aTraceBeginsWithThePositionThatTheSeedLaysOut() {
        String request = "{type: 'escape', seed: 'fixed', trace: %b, programs: [{move: 'east'}]}";
        JsonNode stored =
                host.post("/v1/games", "{type: 'escape', seed: 'fixed'}").at("/escape");

        host.post("/v1/simulations", request, true)
                .is("/start", "{turn: 0, seats: [], events: [], escape: %s}", stored);
        host.post("/v1/simulations", request, false).lacks("/start");
    }

    @ParameterizedTest
    @CsvSource({"6, 5, true", "5, 6, true", "5, 5, false"})
    void aSensorSeesExactlyTheCellsOfItsZone(int width, int height, boolean wrap) {
        JsonNode zones = ANYONE.get(ZONES + "?width=%d&height=%d&wrap=%b".formatted(width, height, wrap))
                .at("/zones");
        assertThat(zones).hasSize(16);
        for (int cell = 1; cell < width * height; cell++) {
            int x = cell % width;
            int y = cell / width;
            // The script only copies the sensors, so the answer has them as they were before anything moved.
            String copies = String.join(
                    " ",
                    zones.findValuesAsText("sensor").stream()
                            .map(name -> "was_" + name + " = " + name)
                            .toList());
            List<String> seenBy = new ArrayList<>();
            for (String thing : List.of("robots", "heaps")) {
                JsonNode read = host.post(
                                "/v1/simulations", """
                        {type: 'escape', programs: [{source: '%s'}],
                         escape: {rules: {width: %d, height: %d, wrap: %b}, player: {x: 0, y: 0}, stairs: {x: %d, y: 0},
                                  %s: [{x: %d, y: %d}]}}""", copies, width, height, wrap, cell == 1 ? 2 : 1, thing, x, y)
                        .at("/escape/variables");
                zones.findValuesAsText("sensor").stream()
                        .filter(name -> read.get("was_" + name).asInt() != 0)
                        .forEach(seenBy::add);
            }
            assertThat(zones.valueStream()
                            .filter(zone ->
                                    covers(zone, "x", x, wrap ? width : 0) && covers(zone, "y", y, wrap ? height : 0))
                            .map(zone -> zone.get("sensor").asText()))
                    .as("(%d, %d)", x, y)
                    .containsExactlyElementsOf(seenBy);
        }
    }

    @Test
    void zonesHaveTheDefaultFloorAndRefuseWhatTheRulesDo() {
        ANYONE.get(ZONES).is("/zones/1", "{sensor: 'sense_ne', from: {x: 1, y: -15}, to: {x: 29, y: -1}}");
        for (String query : List.of("width=4", "height=99999999999", "width=wide", "wrap=1")) {
            ANYONE.get(ZONES + "?" + query)
                    .refused(422, "invalid_request")
                    .is("/errors/0/parameter", "'%s'", query.split("=")[0]);
        }
    }

    private static boolean covers(JsonNode zone, String axis, int offset, int lap) {
        int from = zone.get("from").get(axis).asInt();
        int to = zone.get("to").get(axis).asInt();
        return (from <= offset && offset <= to) || (from <= offset - lap && offset - lap <= to);
    }
}
