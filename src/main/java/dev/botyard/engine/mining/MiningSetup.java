package dev.botyard.engine.mining;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Cell;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.board.Tile;
import dev.botyard.engine.mining.setup.DefaultBoard;
import dev.botyard.engine.mining.setup.MiningChance;
import dev.botyard.engine.mining.setup.SetupCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a user asks a duel to start from. The seed and the rules supply all that is left out. Starting checks it, and
 * throws {@link InvalidInput} with pointers such as {@code /robots/0/energy}.
 *
 * @param turn from 1 to the turn limit, which the caller has checked
 */
public record MiningSetup(
        MiningRules rules,
        int turn,
        @Nullable Integer firstSeat,
        @Nullable List<String> board,
        @Nullable List<GivenRobot> robots,
        List<Chest> chests) {
    public static final int MAX_ENERGY = 1_000_000_000;

    private static final List<GivenRobot> DEFAULT_ROBOTS = List.of(
            new GivenRobot(DefaultBoard.WEST_START, Facing.EAST, null, null, List.of()),
            new GivenRobot(DefaultBoard.EAST_START, Facing.WEST, null, null, List.of()));

    /** A robot whose energy defaults to the starting energy, and its score to 0. */
    public record GivenRobot(
            Cell at,
            Facing facing,
            @Nullable Integer energy,
            @Nullable Integer score,
            List<Effect> effects) {
        private Robot under(MiningRules rules) {
            return new Robot(
                    at, facing, requireNonNullElse(energy, rules.startEnergy()), requireNonNullElse(score, 0), effects);
        }
    }

    /** The seed's own start. */
    public static MiningSetup of(MiningRules rules) {
        return new MiningSetup(rules, 1, null, null, null, List.of());
    }

    /** Whether anything but the rules differs from the seed's own start. */
    public boolean givesPosition() {
        return turn != 1 || firstSeat != null || board != null || robots != null || !chests.isEmpty();
    }

    /** The start of a stored game, where the seed fills every chest that is not listed. */
    public MiningPosition start(Seed seed) {
        return start(seed, true);
    }

    /** As {@link #start}, but on a given board a chest that is not listed is empty. */
    public MiningPosition startSimulation(Seed seed) {
        return start(seed, board == null);
    }

    private MiningPosition start(Seed seed, boolean seedFillsChests) {
        List<String> rows = board;
        Board tiles = rows == null ? MiningChance.board(seed) : InvalidInput.within("/board", () -> Board.of(rows));
        SetupCheck.check(this, tiles.grid(), tiles.copyOfTiles());
        return new MiningPosition(
                rules,
                turn,
                firstSeat == null ? MiningChance.firstSeat(seed, turn) : firstSeat,
                tiles,
                requireNonNullElse(robots, DEFAULT_ROBOTS).stream()
                        .map(robot -> robot.under(rules))
                        .toList(),
                filledChests(tiles, seedFillsChests ? MiningChance.chests(seed, rules) : null));
    }

    private List<Chest> filledChests(Board tiles, @Nullable Function<Cell, ChestContents> unlisted) {
        Map<Cell, ChestContents> listed = chests.stream().collect(Collectors.toMap(Chest::at, Chest::contents));
        List<Chest> filled = new ArrayList<>();
        for (Cell at : tiles.cellsWith(Tile.CHEST)) {
            ChestContents contents = listed.get(at);
            if (contents != null) {
                filled.add(new Chest(at, contents));
            } else if (unlisted != null) {
                filled.add(new Chest(at, unlisted.apply(at)));
            }
        }
        return filled;
    }
}
