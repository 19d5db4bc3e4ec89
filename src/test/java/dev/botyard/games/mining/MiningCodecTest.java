package dev.botyard.games.mining;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Message;
import dev.botyard.engine.littlepython.Variables;
import dev.botyard.engine.mining.Board;
import dev.botyard.engine.mining.Chest;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.Robot;
import dev.botyard.engine.mining.ScriptMemory;
import dev.botyard.engine.text.Location;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These texts are in users' databases. Add cases; never edit one. */
class MiningCodecTest {
    private static final String POSITION = """
            {"rules":{"turnLimit":12,"pointLimit":100,"turnSeconds":0,"playbackSeconds":0,"blockBudget":6,\
            "startEnergy":100,"rechargeEnergy":20,"moveCost":5,"rotateCost":3,"mineCost":10,"placeCost":7,\
            "batteryEnergy":50,"effectMovements":10,"powerDowns":true},"turn":3,"firstSeat":1,"board":["..#g","?.~."],\
            "robots":[{"x":0,"y":0,"facing":"east","energy":74,"score":15,\
            "effects":[{"kind":"mining_boost","movementsLeft":7}]},\
            {"x":3,"y":1,"facing":"west","energy":90,"score":5,"effects":[]}],\
            "chests":[{"x":0,"y":1,"contents":"mining_jam"}]}""";

    private final MiningCodec codec = new MiningCodec();

    @Test
    void formatOneHoldsAWholePosition() {
        MiningPosition position = new MiningPosition(
                MiningRules.of(Map.of("turnLimit", 12, "turnSeconds", 0, "powerDowns", true)),
                3,
                1,
                Board.of(List.of("..#g", "?.~.")),
                List.of(
                        new Robot(new Cell(0, 0), Facing.EAST, 74, 15, List.of(new Effect(EffectKind.MINING_BOOST, 7))),
                        new Robot(new Cell(3, 1), Facing.WEST, 90, 5, List.of())),
                List.of(new Chest(new Cell(0, 1), ChestContents.MINING_JAM)));

        assertThat(codec.readPosition(POSITION)).isEqualTo(position);
        assertThat(codec.writePosition(position)).isEqualTo(POSITION);
    }

    @Test
    void itHoldsEachSeatsScriptMemory() {
        String stored = POSITION.replaceFirst("}$", """
                ,"scripts":[{"variables":{},"arrays":{},"operationsUsed":0},\
                {"variables":{"n":2},"arrays":{"program":"[105]"},"operationsUsed":9,\
                "error":{"pointer":"/script","code":"overflow","detail":"Too large.","line":3,"column":4}}]}""");
        ScriptMemory memory = new ScriptMemory(
                Variables.restore(Map.of("n", 2L), Map.of("program", "[105]")),
                9,
                new Message("/script", "overflow", "Too large.", new Location(3, 4), null));
        MiningPosition position = ((MiningPosition) codec.readPosition(POSITION)).withScript(1, memory);

        assertThat(codec.readPosition(stored)).isEqualTo(position);
        assertThat(codec.writePosition(position)).isEqualTo(stored);
    }

    @Test
    void whatALaterReleaseAddsIsPassedOver() {
        assertThat(codec.readPosition(POSITION.replace("\"turn\":3", "\"turn\":3,\"weather\":1")))
                .isEqualTo(codec.readPosition(POSITION));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"blocks\":[]}",
                "{\"script\":\"program = [mine]\"}",
                "{\"blocks\":[{\"op\":\"loop\",\"times\":2,\"body\":[{\"op\":\"mine\",\"id\":\"b\"}],\"id\":\"a\"},{\"op\":\"left\"}]}",
                "{\"source\":\"LOOP { mine } # café\\r\\n\"}"
            })
    void aProgramIsKeptAsItWasSent(String stored) {
        assertThat(codec.writeProgram(codec.readProgram(stored))).isEqualTo(stored);
    }
}
