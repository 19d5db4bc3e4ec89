package dev.botyard.engine.escape;

import static dev.botyard.engine.escape.Scene.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Message;
import dev.botyard.engine.Review;
import dev.botyard.engine.text.Location;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EscapeProgramsTest {
    private static final String OPEN = """
            . . . . . . >
            . . . . . . .
            . . @ . . . .
            . . . . . . .
            . . . . . . .
            """;

    @ParameterizedTest
    @CsvSource({
        "x_dir, EAST",
        "northwest, NORTHWEST",
        "116, TELEPORT",
        "7, STAY",
        "[north], STAY",
        "4294967296 + north, STAY"
    })
    void theValueOfMoveIsTheMove(String value, Move move) {
        assertThat(given(OPEN).run("move = " + value).match.played(0)).isEqualTo(move);
    }

    @Test
    void aMoveLeavesTheVariablesAloneAndMoveKeepsItsValue() {
        Scene scene = given(OPEN).run("move = east").play(Move.SOUTH).run("n = 1");

        assertThat(scene.position().player()).isEqualTo(new Cell(4, 3));
        assertThat(scene.position().variables().numbers()).isEqualTo(Map.of("move", 100L, "n", 1L));
    }

    @Test
    void aRuntimeErrorEndsTheGameAsItStoodBeforeThatTurn() {
        Scene scene = given(OPEN).run("n = 1");
        EscapePosition before = scene.position();

        scene.run("move = east n = 2\nn = n / 0")
                .expectEnding("script_error", 2)
                .expectEvents();

        assertThat(scene.position()).isEqualTo(before);
        assertThat(scene.match.played(0)).isNull();
        assertThat(scene.match.ending().error())
                .extracting(Message::pointer, Message::code, Message::at)
                .containsExactly("/source", "division_by_zero", new Location(2, 7));
    }

    @Test
    void effortCountsOperationsAndRobots() {
        assertThat(given(OPEN.replace(". >", "R >")).run("x = 1 + 1").match.effort())
                .isEqualTo(4 + 1 + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "idle, . . @ . R . ., STAY",
        "greedy, . . @ * . R ., NORTHEAST",
        "greedy, . . @ . R . ., TELEPORT",
    })
    void houseBotsChoose(String bot, String playersRow, Move move) {
        assertThat(given(OPEN.replace(". . @ . . . .", playersRow)).match.houseBotProgram(bot, 0))
                .isEqualTo(move);
    }

    @Test
    void greedyTeleportsWhenAHeapIsInTheWay() {
        Scene scene = given(OPEN.replace('>', '.').replace("@ . .", "@ * >"));

        assertThat(scene.match.houseBotProgram("greedy", 0)).isEqualTo(Move.TELEPORT);
    }

    @Test
    void aScriptSavedByAnotherEditorIsTheSameProgram() {
        ScriptProgram plain = new ScriptProgram("secret = 1\nb = 2\n");

        assertThat(new ScriptProgram("\uFEFFsecret = 1\r\nb = 2\r"))
                .isEqualTo(plain)
                .hasSameHashCodeAs(plain);
        assertThat(new ScriptProgram("secret = 1\nb = 3\n")).isNotEqualTo(plain);
        assertThat(plain.toString()).doesNotContain("b = 2");
    }

    @ParameterizedTest
    @CsvSource({
        "sense_en, `sense_ne`",
        "sense_north, `sense_n`",
        "sense_south_west, `sense_sw`",
        "junkEast, `junk_e`",
        "stay, `move = 0`"
    })
    void aNameThatTheGameLacksGetsTheOneThatWasMeant(String name, String advice) {
        assertThat(EscapeRules.DEFAULT
                        .reviewDraft(new ScriptProgram("move = " + name))
                        .warnings())
                .singleElement()
                .satisfies(warning -> assertThat(warning.detail()).contains(advice));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move = 5                                      | 8
            move = -119                                   | 8
            move = true                                   | 8
            move = north + east                           | 8
            move = 2 * (3 + 4) % 5                        | 8
            move = [north]                                | 8
            if x_dir { move = 1 } else { move = 0 }       | 19
            func go() { move = 7 } go()                   | 20
            move = north                                  |
            move = 0                                      |
            move = 119                                    |
            move = 239 / 2                                |
            move = 1 / 0                                  |
            move = x_dir + 1                              |
            move = 1 and north                            |
            move = [north, 5][0]                          |
            north = 99 move = north + 1                   |
            func f(move) { move = 5 } move = f(1)         |
            """)
    void aConstantThatIsNoMoveGetsOneWarning(String source, Integer column) {
        assertThat(EscapeRules.DEFAULT.reviewDraft(new ScriptProgram(source)).warnings())
                .extracting(warning -> warning.code() + " at " + warning.at().column())
                .isEqualTo(column == null ? List.of() : List.of("not_a_move at " + column));
    }

    @Test
    void theExampleScriptsDrawNoMessages() throws IOException {
        for (String name : List.of("jumper", "planner", "wanderer")) {
            assertThat(EscapeRules.DEFAULT.reviewSubmission(EscapePropertiesTest.example(name)))
                    .isEqualTo(new Review(null, List.of(), List.of()));
        }
    }
}
