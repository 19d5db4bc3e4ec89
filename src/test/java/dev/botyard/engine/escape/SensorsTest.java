package dev.botyard.engine.escape;

import static dev.botyard.engine.escape.Scene.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Words;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SensorsTest {
    private static final String CORNERS = """
            @ . . . R
            . . . . .
            . . . . .
            . . . . .
            > . . . *
            """;

    @Test
    void eachLineAndQuarterReadsItsNearestRobot() {
        given("""
                . . . R R . .
                . . . R . . .
                . . . . . . .
                R . . @ . . .
                . . * . * . R
                . . . . R . .
                > . . . . . .
                """)
                .expectSensors(Map.of(
                        "x_dir",
                        97,
                        "y_dir",
                        115,
                        "sense_n",
                        2,
                        "sense_ne",
                        3,
                        "sense_se",
                        2,
                        "sense_w",
                        3,
                        "junk_sw",
                        1,
                        "junk_se",
                        1));
    }

    @Test
    void sensorsLookAcrossJoinedEdges() {
        given(Map.of("wrap", true), CORNERS).expectSensors(Map.of("y_dir", 119, "sense_w", 1, "junk_nw", 1));
    }

    @Test
    void sensorsStopAtEdgesThatAreNotJoined() {
        given(CORNERS).expectSensors(Map.of("y_dir", 115, "sense_e", 4));
    }

    @Test
    void aRobotOnThePlayerIsInNoZone() {
        given(Map.of("wrap", true), CORNERS)
                .play(Move.STAY)
                .expectEnding("caught", 1)
                .expectSensors(Map.of("y_dir", 119, "junk_nw", 1));
    }

    @Test
    void aScriptReadsWhatThePositionShows() {
        Map<String, Integer> shown = given(CORNERS).position().sensors();

        assertThat(shown.keySet()).containsExactlyElementsOf(Words.all(Sensor.class));
        assertThat(given(CORNERS)
                        .run("all = " + shown.keySet())
                        .position()
                        .variables()
                        .arrays())
                .containsEntry("all", shown.values().toString());
    }
}
