package dev.botyard.engine.escape;

import static dev.botyard.engine.escape.Move.EAST;
import static dev.botyard.engine.escape.Move.NORTHEAST;
import static dev.botyard.engine.escape.Move.NORTHWEST;
import static dev.botyard.engine.escape.Move.SOUTH;
import static dev.botyard.engine.escape.Move.STAY;
import static dev.botyard.engine.escape.Move.TELEPORT;
import static dev.botyard.engine.escape.Scene.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.chance.RandomStream;
import dev.botyard.engine.escape.EscapeEvent.Crashed;
import dev.botyard.engine.escape.EscapeEvent.Descended;
import dev.botyard.engine.escape.EscapeEvent.Died;
import dev.botyard.engine.escape.EscapeEvent.Moved;
import dev.botyard.engine.escape.EscapeEvent.RobotMoved;
import dev.botyard.engine.escape.EscapeEvent.Stayed;
import dev.botyard.engine.escape.EscapeEvent.Teleported;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EscapeTurnTest {
    private static final String EMPTY = """
            @ . . . .
            . . . . .
            . . > . .
            . . . . .
            . . . . .
            """;
    private static final String TWO_CRASHES = """
            . . . . R
            @ . . . .
            . . . . R
            . * . . .
            . . R . >
            """;

    @Test
    void robotsStepByTheSignsOfTheirOffsetToWhereThePlayerNowIs() {
        given("""
                @ . . . R
                . . . . .
                . . . . .
                . . . . .
                . R . . >
                """)
                .play(SOUTH)
                .expectScore(1)
                .expectFloor("""
                . . . . .
                @ . . R .
                . . . . .
                R . . . .
                . . . . >
                """)
                .expectEvents(
                        new Moved(at(0, 0), at(0, 1)),
                        new RobotMoved(at(4, 0), at(3, 1)),
                        new RobotMoved(at(1, 4), at(0, 3)));
    }

    @Test
    void oppositeEdgesJoin() {
        given(Map.of("wrap", true), EMPTY).play(NORTHWEST).expectEvents(new Moved(at(0, 0), at(4, 4)));
    }

    @Test
    void withoutWrapAMoveOffTheFloorIsNoMoveEvenAlongTheEdge() {
        given(EMPTY).play(NORTHEAST).expectFloor(EMPTY).expectEvents(new Stayed(at(0, 0)));
    }

    @Test
    void aRobotGoesTheShorterWayRoundAndWestOrNorthWhenBothAreEqual() {
        given(Map.of("wrap", true), """
                . @ . . . R
                . . . . . .
                . . . . . .
                . . . . R .
                . . . . . .
                . . > . . .
                """).play(STAY).expectFloor("""
                R @ . . . .
                . . . . . .
                . . . R . .
                . . . . . .
                . . . . . .
                . . > . . .
                """);
    }

    @Test
    void aRobotWaitsInFrontOfTheStairsAndCanBeRunInto() {
        given("""
                @ . > R R
                . . . . .
                . . . . .
                . . . . .
                . . . . .
                """)
                .play(STAY)
                .expectEvents(new Stayed(at(0, 0)), new RobotMoved(at(4, 0), at(3, 0)), new Crashed(at(3, 0), 2, 20));
    }

    @Test
    void robotsThatMeetLeaveAHeapAndRobotsOnAHeapAreDestroyed() {
        given(TWO_CRASHES).play(STAY).expectScore(1 + 20 + 10).expectFloor("""
                . . . . .
                @ . . * .
                . . . . .
                . * . . .
                . . . . >
                """);
    }

    @Test
    void perCollisionLeavesOutTheRobotThatWasRunInto() {
        given(Map.of("crashScoring", "per_collision"), TWO_CRASHES).play(STAY).expectScore(1 + 10 + 10);
    }

    @Test
    void theTurnInWhichARobotCatchesThePlayerScoresNothing() {
        Scene scene = given(TWO_CRASHES.replace("@ .", "@ R"))
                .play(STAY)
                .expectEnding("caught", 1)
                .expectScore(0);

        assertThat(scene.events).endsWith(new Died(at(0, 1), "caught")).noneMatch(Crashed.class::isInstance);
    }

    @Test
    void walkingIntoARobotEndsTheGameBeforeRobotsMove() {
        given(TWO_CRASHES.replace("@ .", "@ R"))
                .play(EAST)
                .expectEnding("caught", 1)
                .expectEvents(new Moved(at(0, 1), at(1, 1)), new Died(at(1, 1), "caught"));
    }

    @Test
    void walkingIntoAHeapEndsTheGame() {
        given(EMPTY.replace("@ .", "@ *"))
                .play(STAY, EAST)
                .expectEnding("hit_heap", 2)
                .expectScore(1);
    }

    @Test
    void theStairsLeadToAFreshLevelWhoseRobotsHaveNotMoved() {
        Scene scene = given("""
                @ > R . .
                . . . . .
                . . * . .
                . . . . .
                . . . . .
                """)
                .play(EAST)
                .expectScore(1 + 10)
                .expectEvents(new Moved(at(0, 0), at(1, 0)), new Descended(at(1, 0), 2, 10));

        assertThat(scene.position().player()).isEqualTo(at(1, 0));
        assertThat(scene.position().heaps()).isEmpty();
        assertThat(scene.position().robots()).hasSize(8).doesNotHaveDuplicates().doesNotContain(at(1, 0));
    }

    @Test
    void aTeleportDrawsItsCellFromTheTurnsStream() {
        RandomStream second = Scene.SEED.key("teleport").stream(2);

        assertThat(given(EMPTY).play(STAY, TELEPORT).events)
                .startsWith(new Teleported(at(0, 0), at(second.below(5), second.below(5))));
    }

    @Test
    void theGameEndsAfterTheLastTurnAndNotWhenTheRobotsAreGone() {
        given(Map.of("turnLimit", 3), EMPTY)
                .play(STAY, STAY, STAY)
                .expectEnding("turn_limit", 3)
                .expectScore(3);
    }

    private static Cell at(int x, int y) {
        return new Cell(x, y);
    }
}
