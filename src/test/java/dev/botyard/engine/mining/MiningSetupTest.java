package dev.botyard.engine.mining;

import static dev.botyard.engine.mining.Duel.SEED;
import static dev.botyard.engine.mining.MiningRules.DEFAULT;
import static dev.botyard.engine.mining.Refusals.faultsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.engine.Cell;
import dev.botyard.engine.mining.MiningSetup.GivenRobot;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MiningSetupTest {
    private static final List<String> BOARD = List.of("..?", "#.?");
    private static final List<GivenRobot> ROBOTS = List.of(robotAt(0, 0), robotAt(1, 0));
    private static final Chest JAM = new Chest(new Cell(2, 0), ChestContents.MINING_JAM);

    @Test
    void theSeedsOwnStartHasTheRobotsFacingEachOther() {
        assertThat(MiningSetup.of(DEFAULT).start(SEED).robots())
                .containsExactly(
                        new Robot(new Cell(0, 5), Facing.EAST, 100, 0, List.of()),
                        new Robot(new Cell(14, 5), Facing.WEST, 100, 0, List.of()));
    }

    @Test
    void anythingButRulesGivesAPosition() {
        assertThat(MiningSetup.of(MiningRules.of(Map.of("turnLimit", 3))).givesPosition())
                .isFalse();
        assertThat(List.of(
                        new MiningSetup(DEFAULT, 2, null, null, null, List.of()),
                        new MiningSetup(DEFAULT, 1, 0, null, null, List.of()),
                        setup(BOARD, null),
                        setup(null, ROBOTS),
                        setup(null, null, JAM)))
                .allMatch(MiningSetup::givesPosition);
    }

    @Test
    void theSeedsFirstSeatAlternatesUpToTheGivenTurn() {
        int first = MiningSetup.of(DEFAULT).start(SEED).firstSeat();

        assertThat(Stream.of(2, 3)
                        .map(turn -> new MiningSetup(DEFAULT, turn, null, null, null, List.of())
                                .start(SEED)
                                .firstSeat()))
                .containsExactly(1 - first, first);
    }

    @Test
    void robotsWithoutABoardStandOnTheSeeds() {
        MiningPosition start =
                setup(null, List.of(robotAt(1, 5), robotAt(2, 5))).start(SEED);

        assertThat(start.board()).isEqualTo(MiningSetup.of(DEFAULT).start(SEED).board());
        assertThat(start.robots()).map(Robot::at).containsExactly(new Cell(1, 5), new Cell(2, 5));
    }

    @Test
    void theSeedFillsUnlistedChestsWhateverIsListed() {
        List<Chest> seeded = setup(BOARD, ROBOTS).start(SEED).chests();

        assertThat(setup(BOARD, ROBOTS, JAM).start(SEED).chests()).containsExactly(JAM, seeded.get(1));
    }

    @Test
    void aSimulationLeavesUnlistedChestsEmptyOnlyOnAGivenBoard() {
        assertThat(setup(BOARD, ROBOTS, JAM).startSimulation(SEED).chests()).containsExactly(JAM);
        assertThat(MiningSetup.of(DEFAULT).startSimulation(SEED))
                .isEqualTo(MiningSetup.of(DEFAULT).start(SEED));
    }

    @Test
    void aBoardHasFromTwoTilesUpToSixtyFourSquared() {
        List<String> largest = Collections.nCopies(64, ".".repeat(64));

        assertThat(setup(List.of(".."), ROBOTS).start(SEED).board().rows()).containsExactly("..");
        assertThat(setup(largest, ROBOTS).start(SEED).board().rows()).isEqualTo(largest);
        assertThat(faults(setup(List.of(), ROBOTS))).containsExactly("/board out_of_range");
        assertThat(faults(setup(List.of("."), ROBOTS))).containsExactly("/board out_of_range");
        assertThat(faults(setup(Collections.nCopies(65, ".."), ROBOTS))).containsExactly("/board out_of_range");
        assertThat(faults(setup(List.of(".".repeat(65)), ROBOTS))).containsExactly("/board/0 out_of_range");
    }

    @Test
    void everyBadRowIsReported() {
        assertThat(faults(setup(Arrays.asList("..", ".G", null, "", "🤖", ".\u012E"), ROBOTS)))
                .containsExactly(
                        "/board/1 unknown_tile",
                        "/board/2 required",
                        "/board/3 out_of_range",
                        "/board/4 unknown_tile",
                        "/board/5 unknown_tile");
        assertThat(faults(setup(List.of("..", "..."), ROBOTS))).containsExactly("/board/1 uneven_rows");
    }

    @Test
    void aBoardNeedsTwoRobotsOnDistinctEmptyTiles() {
        assertThat(faults(setup(BOARD, null))).containsExactly("/robots required");
        assertThat(faults(setup(BOARD, List.of(robotAt(0, 0))))).containsExactly("/robots out_of_range");
        assertThat(faults(setup(BOARD, List.of(robotAt(0, 0), robotAt(0, 0))))).containsExactly("/robots/1 cell_taken");
        assertThat(faults(setup(BOARD, List.of(robotAt(2, 0), robotAt(-1, Integer.MAX_VALUE)))))
                .containsExactly("/robots/0 wrong_tile", "/robots/1 off_board");
    }

    @Test
    void everyBadNumberAndEffectIsReported() {
        List<Effect> effects =
                List.of(new Effect(EffectKind.MINING_BOOST, 0), new Effect(EffectKind.MINING_JAM, 1_000));
        List<GivenRobot> robots = List.of(
                new GivenRobot(new Cell(0, 0), Facing.EAST, -1, 100, effects),
                new GivenRobot(new Cell(1, 0), Facing.EAST, MiningSetup.MAX_ENERGY + 1, 99, List.of()));

        assertThat(faults(new MiningSetup(DEFAULT, 1, 2, BOARD, robots, List.of())))
                .containsExactly(
                        "/firstSeat out_of_range",
                        "/robots/0/energy out_of_range",
                        "/robots/0/score out_of_range",
                        "/robots/0/effects/0/movementsLeft out_of_range",
                        "/robots/0/effects/1 duplicate",
                        "/robots/1/energy out_of_range");
    }

    @Test
    void aChestIsListedOnceAndOnAChestTile() {
        assertThat(faults(setup(BOARD, ROBOTS, JAM, JAM, new Chest(new Cell(1, 1), ChestContents.BATTERY_PACK))))
                .containsExactly("/chests/1 duplicate", "/chests/2 wrong_tile");
    }

    private static List<String> faults(MiningSetup setup) {
        return faultsOf(() -> setup.start(SEED));
    }

    private static MiningSetup setup(List<String> board, List<GivenRobot> robots, Chest... chests) {
        return new MiningSetup(DEFAULT, 1, null, board, robots, List.of(chests));
    }

    private static GivenRobot robotAt(int x, int y) {
        return new GivenRobot(new Cell(x, y), Facing.EAST, null, null, List.of());
    }
}
