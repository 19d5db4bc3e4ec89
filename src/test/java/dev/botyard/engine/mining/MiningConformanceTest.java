package dev.botyard.engine.mining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.engine.Cell;
import dev.botyard.engine.Ending;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.engine.Words;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.MiningSetup.GivenRobot;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays the recorded duels, whose positions come from a separate model of the rules, straight on the engine. */
class MiningConformanceTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Seed SEED = new Seed("conformance");

    @TestFactory
    Stream<DynamicTest> everyTurnEndsInTheRecordedPosition() throws IOException {
        try (InputStream cases = getClass().getResourceAsStream("/conformance/cases/mining-turns.jsonl")) {
            List<JsonNode> duels =
                    JSON.readerFor(JsonNode.class).<JsonNode>readValues(cases).readAll();
            assertThat(duels).isNotEmpty();
            return duels.stream().map(duel -> dynamicTest(duel.get("name").asText(), () -> play(duel)));
        }
    }

    private static void play(JsonNode duel) {
        Match match = Mining.GAME.resume(SEED, setup(duel.at("/game/mining")).start(SEED));
        for (JsonNode step : duel.get("steps")) {
            match.play(each(step.get("programs"), MiningConformanceTest::program), EventSink.NONE);

            JsonNode expected = step.get("expect");
            MiningPosition position = (MiningPosition) match.position();
            assertThat(position.turn()).isEqualTo(expected.get("turn").asInt());
            assertThat(position.board().rows()).isEqualTo(each(expected.at("/mining/board"), JsonNode::asText));
            assertThat(position.robots()).isEqualTo(each(expected.at("/mining/robots"), MiningConformanceTest::robot));
            if (expected.has("result")) {
                assertThat(match.ending())
                        .isEqualTo(new Ending(
                                expected.at("/result/reason").asText(), whole(expected.at("/result/winner")), null));
            } else {
                assertThat(match.ending()).isNull();
                assertThat(position.firstSeat()).isEqualTo(whole(expected.at("/mining/firstSeat")));
            }
        }
    }

    private static MiningSetup setup(JsonNode given) {
        return new MiningSetup(
                MiningRules.of(JSON.convertValue(given.get("rules"), new TypeReference<Map<String, Object>>() {})),
                1,
                whole(given.path("firstSeat")),
                each(given.get("board"), JsonNode::asText),
                each(
                        given.get("robots"),
                        robot -> new GivenRobot(
                                cell(robot),
                                facing(robot),
                                whole(robot.path("energy")),
                                whole(robot.path("score")),
                                effects(robot))),
                each(
                        given.path("chests"),
                        chest -> new Chest(
                                cell(chest),
                                Words.constant(
                                        ChestContents.class,
                                        chest.get("contents").asText()))));
    }

    private static Program program(JsonNode program) {
        return MiningProgram.fromBlocks(each(program.get("blocks"), block -> JSON.convertValue(block, RawBlock.class)));
    }

    private static Robot robot(JsonNode robot) {
        return new Robot(
                cell(robot),
                facing(robot),
                robot.get("energy").asInt(),
                robot.get("score").asInt(),
                effects(robot));
    }

    private static List<Effect> effects(JsonNode robot) {
        return each(
                robot.path("effects"),
                effect -> new Effect(
                        Words.constant(EffectKind.class, effect.get("kind").asText()),
                        effect.get("movementsLeft").asInt()));
    }

    private static Facing facing(JsonNode robot) {
        return Words.constant(Facing.class, robot.get("facing").asText());
    }

    private static Cell cell(JsonNode node) {
        return new Cell(node.get("x").asInt(), node.get("y").asInt());
    }

    private static Integer whole(JsonNode node) {
        return node.isInt() ? node.asInt() : null;
    }

    private static <T> List<T> each(JsonNode array, Function<JsonNode, T> reader) {
        return StreamSupport.stream(array.spliterator(), false).map(reader).toList();
    }
}
