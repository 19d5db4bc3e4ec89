package dev.botyard.http.play;

import static dev.botyard.testing.Trees.json;
import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GameTypesTest extends ApiTest {
    @Test
    void eachTypeNamesItsBlocksOrSensorsItsHouseBotsAndItsLimits() {
        Answer types = ANYONE.get("/v1/game-types").has("""
                {items: [{type: 'mining', seats: 2, houseBots: ['idle', 'greedy', 'expert'], language: {output: 'program'},
                          limits: {blocks: 200, operationsPerTurn: 1000000, boardSide: 64, loopTimes: 10}},
                         {type: 'escape', seats: 1, houseBots: ['idle', 'greedy', 'expert'], blocks: [],
                          limits: {sourceBytes: 65536}}]}""");

        assertThat(types.each("/items/0/blocks", "name"))
                .containsExactly("forward", "backward", "left", "right", "mine", "place", "loop");
        assertThat(types.each("/items/0/sensors", "name")).contains("board", "turn", "my_x", "foe_mining_jam");
        assertThat(types.each("/items/0/constants", "name")).contains("forward", "copper", "north");
        assertThat(types.each("/items/1/sensors", "name"))
                .hasSize(20)
                .containsExactlyInAnyOrderElementsOf(escape().seenBy(host).at("/escape/sensors")::fieldNames);
        assertThat(types.at("/items/1/moves"))
                .contains(json("{name: 'north', code: 119}"), json("{name: 'teleport', code: 116}"));
    }

    @Test
    void typesComeInPagesLikeAnyList() {
        assertThat(ANYONE.pages("/v1/game-types?limit=1"))
                .extracting(page -> page.each("/items", "type"))
                .containsExactly(List.of("mining"), List.of("escape"));
    }

    @Test
    void aGameWithNoRulesOfItsOwnHasTheListedDefaults() {
        assertThat(ANYONE.items("/v1/game-types?limit=100")).hasSize(2).allSatisfy(type -> {
            ObjectNode defaults = (ObjectNode) json("{}");
            type.get("rules").forEach(rule -> defaults.set(rule.get("name").asText(), rule.get("default")));
            String name = type.get("type").asText();
            host.post("/v1/games", "{type: '%s'}", name).is("/" + name + "/rules", defaults.toString());
        });
    }

    @Test
    void aRuleTakesBothEndsOfItsListedRangeAndNothingBeyond() {
        for (JsonNode type : ANYONE.items("/v1/game-types?limit=100")) {
            assertThat(type.get("rules"))
                    .filteredOn(rule -> rule.has("min"))
                    .isNotEmpty()
                    .allSatisfy(rule -> expectRange(
                            type.get("type").asText(),
                            rule.get("name").asText(),
                            rule.get("min").asInt(),
                            rule.get("max").asInt()));
        }
    }

    private void expectRange(String type, String rule, int min, int max) {
        String member = "{type: '" + type + "', " + type + ": {rules: {" + rule + ": %d}}}";
        host.post("/v1/games", member, min).has(member, min);
        host.post("/v1/games", member, max).has(member, max);
        host.post("/v1/games", member, min - 1).invalidAt("/" + type + "/rules/" + rule);
        host.post("/v1/games", member, max + 1).invalidAt("/" + type + "/rules/" + rule);
    }
}
