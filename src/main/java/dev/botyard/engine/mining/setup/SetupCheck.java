package dev.botyard.engine.mining.setup;

import dev.botyard.engine.Cell;
import dev.botyard.engine.Faults;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.mining.Chest;
import dev.botyard.engine.mining.Effect;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.engine.mining.MiningSetup.GivenRobot;
import dev.botyard.engine.mining.board.Grid;
import dev.botyard.engine.mining.board.Tile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that what a user placed on a board makes a position from which a duel can go on. */
public final class SetupCheck {
    private final Faults faults = new Faults();
    private final MiningRules rules;
    private final Grid grid;
    private final byte[] tiles;

    private SetupCheck(MiningRules rules, Grid grid, byte[] tiles) {
        this.rules = rules;
        this.grid = grid;
        this.tiles = tiles;
    }

    public static void check(MiningSetup setup, Grid grid, byte[] tiles) {
        SetupCheck check = new SetupCheck(setup.rules(), grid, tiles);
        check.range(setup.firstSeat(), 0, Mining.GAME.seats() - 1, "/firstSeat");
        List<GivenRobot> robots = setup.robots();
        if (robots != null) {
            check.robots(robots);
        } else if (setup.board() != null) {
            check.faults.add("/robots", "required", "A given `board` needs `robots`: where each of the two starts.");
        }
        check.chests(setup.chests());
        check.faults.throwIfAny();
    }

    private void robots(List<GivenRobot> robots) {
        if (robots.size() != Mining.GAME.seats()) {
            faults.add(
                    "/robots",
                    "out_of_range",
                    "`robots` must hold 2 robots, one for each seat, not " + robots.size() + ".");
            return;
        }
        for (int seat = 0; seat < Mining.GAME.seats(); seat++) {
            GivenRobot robot = robots.get(seat);
            String pointer = "/robots/" + seat;
            tile(robot.at(), Tile.EMPTY, "A robot must stand on an empty tile", pointer);
            range(robot.energy(), 0, MiningSetup.MAX_ENERGY, pointer + "/energy");
            range(robot.score(), 0, rules.pointLimit() - 1, pointer + "/score");
            effects(robot.effects(), pointer + "/effects/");
        }
        if (robots.get(0).at().equals(robots.get(1).at())) {
            faults.add(
                    "/robots/1",
                    "cell_taken",
                    "Both robots stand on " + robots.get(1).at() + ".");
        }
    }

    private void effects(List<Effect> effects, String parent) {
        Set<String> families = new HashSet<>();
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            String family = effect.kind().pricesMovement() ? "movement" : "mining";
            if (!families.add(family)) {
                faults.add(parent + i, "duplicate", "A robot holds at most one " + family + " effect.");
            }
            range(effect.movementsLeft(), 1, Effect.MAX_MOVEMENTS, parent + i + "/movementsLeft");
        }
    }

    private void chests(List<Chest> chests) {
        Set<Cell> listed = new HashSet<>();
        for (int i = 0; i < chests.size(); i++) {
            Cell at = chests.get(i).at();
            if (listed.add(at)) {
                tile(at, Tile.CHEST, "A chest must be on a `?` tile", "/chests/" + i);
            } else {
                faults.add("/chests/" + i, "duplicate", "The chest at " + at + " is listed twice.");
            }
        }
    }

    private void tile(Cell at, byte wanted, String rule, String pointer) {
        if (!grid.contains(at)) {
            faults.add(
                    pointer,
                    "off_board",
                    rule + ", but " + at + " is off the " + grid.width() + " by " + grid.height() + " board.");
        } else if (tiles[grid.index(at)] != wanted) {
            faults.add(pointer, "wrong_tile", rule + ", but " + at + " is `" + (char) tiles[grid.index(at)] + "`.");
        }
    }

    private void range(@Nullable Integer value, int min, int max, String pointer) {
        if (value != null) {
            faults.check(() -> Inputs.inRange(value, min, max, pointer));
        }
    }
}
