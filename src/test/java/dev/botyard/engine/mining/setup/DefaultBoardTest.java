package dev.botyard.engine.mining.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.botyard.engine.Cell;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.Chest;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.engine.mining.Robot;
import dev.botyard.engine.mining.board.Tile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is promised of every seed's start, on thousands of seeds. */
class DefaultBoardTest {
    private static final List<MiningPosition> STARTS = starts(MiningRules.DEFAULT);
    private static final List<Cell> CELLS =
            IntStream.range(0, 165).mapToObj(i -> new Cell(i % 15, i / 15)).toList();

    @Test
    void itIsFifteenByElevenAndTheSameWhenTurned() {
        for (MiningPosition start : STARTS) {
            assertThat(start.board().rows()).hasSize(11).allMatch(row -> row.length() == 15);
            assertThat(new StringBuilder(tiles(start)).reverse()).hasToString(tiles(start));
        }
    }

    @Test
    void itHoldsTheStatedTiles() {
        for (MiningPosition start : STARTS) {
            assertThat(counts(tiles(start).chars().mapToObj(Character::toString)))
                    .isEqualTo(Map.of("c", 12L, "s", 8L, "g", 4L, "#", 36L, "?", 6L, "~", 12L, ".", 87L));
        }
    }

    @Test
    void onlyEmptyTilesLieWithinTwoMovesOfARobot() {
        for (MiningPosition start : STARTS) {
            for (Robot robot : start.robots()) {
                assertThat(CELLS.stream()
                                .filter(cell -> moves(cell, robot.at()) <= 2)
                                .map(cell -> tileAt(start, cell)))
                        .hasSize(9)
                        .containsOnly(Tile.EMPTY);
            }
        }
    }

    @Test
    void everyTileInBoundsCanBeReached() {
        for (MiningPosition start : STARTS) {
            Set<Cell> reached = new HashSet<>();
            Deque<Cell> open = new ArrayDeque<>(List.of(start.robots().get(0).at()));
            while (!open.isEmpty()) {
                Cell cell = open.pop();
                if (tileAt(start, cell) != Tile.OUT_OF_BOUNDS && reached.add(cell)) {
                    for (int step : new int[] {-1, 1}) {
                        open.push(new Cell(cell.x() + step, cell.y()));
                        open.push(new Cell(cell.x(), cell.y() + step));
                    }
                }
            }
            assertThat(reached).hasSize(165 - 12);
        }
    }

    @Test
    void seedsGiveDifferentBoards() {
        assertThat(STARTS.stream().map(MiningPosition::board).distinct().count())
                .isEqualTo(STARTS.size());
    }

    @Test
    void chestsHoldEachAllowedKindEquallyOften() {
        assertThat(contents(STARTS))
                .containsOnlyKeys(ChestContents.BATTERY_PACK, ChestContents.MOVEMENT_BOOST, ChestContents.MINING_BOOST)
                .allSatisfy((kind, count) -> assertThat(count).isCloseTo(4_000L, within(200L)));
        assertThat(contents(starts(MiningRules.of(Map.of("powerDowns", true)))))
                .containsOnlyKeys(ChestContents.values())
                .allSatisfy((kind, count) -> assertThat(count).isCloseTo(2_000L, within(160L)));
    }

    @Test
    void eachSeatIsFirstEquallyOften() {
        assertThat(STARTS.stream().mapToInt(MiningPosition::firstSeat).sum()).isCloseTo(1_000, within(90));
    }

    private static List<MiningPosition> starts(MiningRules rules) {
        return IntStream.range(0, 2_000)
                .mapToObj(n -> MiningSetup.of(rules).start(new Seed("board-" + n)))
                .toList();
    }

    private static Map<ChestContents, Long> contents(List<MiningPosition> starts) {
        return counts(starts.stream().flatMap(start -> start.chests().stream()).map(Chest::contents));
    }

    private static <T> Map<T, Long> counts(Stream<T> items) {
        return items.collect(Collectors.groupingBy(item -> item, Collectors.counting()));
    }

    private static String tiles(MiningPosition start) {
        return String.join("", start.board().rows());
    }

    private static byte tileAt(MiningPosition start, Cell cell) {
        boolean onBoard = cell.x() >= 0 && cell.x() < 15 && cell.y() >= 0 && cell.y() < 11;
        return onBoard ? (byte) start.board().rows().get(cell.y()).charAt(cell.x()) : Tile.OUT_OF_BOUNDS;
    }

    private static int moves(Cell from, Cell to) {
        return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
    }
}
