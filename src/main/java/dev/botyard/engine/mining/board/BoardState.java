package dev.botyard.engine.mining.board;

import dev.botyard.engine.mining.Chest;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.EffectKind;
import dev.botyard.engine.mining.Facing;
import dev.botyard.engine.mining.Failure;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.Op;
import dev.botyard.engine.mining.Robot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mutable board and robots, and the rules of a single action. */
public final class BoardState {
    public final MiningRules rules;
    public final Grid grid;

    private final byte[] tiles;
    private final RobotState[] robots;
    /** As at the start. A chest is unopened while its tile says so, and no action makes a new one. */
    private final List<Chest> chests;

    /** Takes ownership of {@code tiles}. */
    public BoardState(MiningRules rules, Grid grid, byte[] tiles, List<Robot> robots, List<Chest> chests) {
        this.rules = rules;
        this.grid = grid;
        this.tiles = tiles;
        this.robots = new RobotState[] {new RobotState(0, robots.get(0), grid), new RobotState(1, robots.get(1), grid)};
        this.chests = chests;
    }

    /** Takes on the tiles and robots of a board with the same rules, grid and chests. */
    public void copy(BoardState other) {
        System.arraycopy(other.tiles, 0, tiles, 0, tiles.length);
        robots[0].copy(other.robots[0]);
        robots[1].copy(other.robots[1]);
    }

    public RobotState robot(int seat) {
        return robots[seat];
    }

    public byte tile(int at) {
        return tiles[at];
    }

    /** Does one action and says whether it succeeded. One that fails changes nothing. */
    public boolean perform(RobotState robot, Op action, ActionListener listener) {
        int price = robot.price(rules, action, 0);
        if (price > robot.energy) {
            listener.lackedEnergy(robot, action);
            return false;
        }
        int target = targetOf(robot, action);
        Failure failure = failureOf(robot, action, target);
        if (failure != null) {
            listener.blocked(robot, action, failure, target);
            return false;
        }
        robot.energy -= price;
        switch (action) {
            case FORWARD, BACKWARD -> move(robot, target, listener);
            case LEFT -> turn(robot, robot.facing.left(), listener);
            case RIGHT -> turn(robot, robot.facing.right(), listener);
            case MINE -> mine(robot, target, listener);
            case PLACE -> place(robot, target, listener);
            case LOOP -> throw new IllegalArgumentException("A loop is unrolled before it runs");
        }
        return true;
    }

    /** The one tile that an action may enter or change. */
    public int targetOf(RobotState robot, Op action) {
        int step = grid.step(robot.facing);
        return action == Op.BACKWARD ? robot.at - step : robot.at + step;
    }

    /** What keeps a robot off a tile, if anything. */
    public @Nullable Failure obstacle(RobotState robot, int at) {
        return switch (tiles[at]) {
            case Tile.EMPTY -> robots[1 - robot.seat].at == at ? Failure.ROBOT : null;
            case Tile.CHEST -> null;
            case Tile.OUT_OF_BOUNDS -> Failure.OUT_OF_BOUNDS;
            default -> Failure.ROCK;
        };
    }

    private @Nullable Failure failureOf(RobotState robot, Op action, int target) {
        return switch (action) {
            case FORWARD, BACKWARD -> obstacle(robot, target);
            case MINE -> Tile.isRock(tiles[target]) ? null : Failure.NOTHING_TO_MINE;
            case PLACE -> tiles[target] == Tile.CHEST ? Failure.CHEST : obstacle(robot, target);
            case LEFT, RIGHT, LOOP -> null;
        };
    }

    private void move(RobotState robot, int to, ActionListener listener) {
        int from = robot.at;
        robot.at = to;
        listener.moved(robot, from);
        // Before the chest, so that this step does not count against what it holds.
        countMovement(robot, listener);
        if (tiles[to] == Tile.CHEST) {
            openChest(robot, listener);
        }
    }

    private static void turn(RobotState robot, Facing facing, ActionListener listener) {
        robot.facing = facing;
        listener.turned(robot);
        countMovement(robot, listener);
    }

    private void mine(RobotState robot, int at, ActionListener listener) {
        int points = Tile.points(tiles[at]);
        tiles[at] = Tile.EMPTY;
        robot.score += points;
        listener.mined(robot, at, points);
    }

    private void place(RobotState robot, int at, ActionListener listener) {
        tiles[at] = Tile.ROCK;
        listener.placed(robot, at);
    }

    private void openChest(RobotState robot, ActionListener listener) {
        tiles[robot.at] = Tile.EMPTY;
        ChestContents contents = contentsAt(robot.at);
        if (contents != null) {
            switch (contents) {
                case BATTERY_PACK -> robot.energy += rules.batteryEnergy();
                case BATTERY_LEAK -> robot.energy = Math.max(0, robot.energy - rules.batteryEnergy());
                case MOVEMENT_BOOST -> give(robot, EffectKind.MOVEMENT_BOOST, listener);
                case MINING_BOOST -> give(robot, EffectKind.MINING_BOOST, listener);
                case MOVEMENT_DRAG -> give(robot, EffectKind.MOVEMENT_DRAG, listener);
                case MINING_JAM -> give(robot, EffectKind.MINING_JAM, listener);
            }
        }
        listener.openedChest(robot, contents);
    }

    private void give(RobotState robot, EffectKind effect, ActionListener listener) {
        tellEnd(robot, robot.slotFor(effect).hold(effect, rules.effectMovements()), listener);
    }

    private @Nullable ChestContents contentsAt(int at) {
        for (Chest chest : chests) {
            if (grid.index(chest.at()) == at) {
                return chest.contents();
            }
        }
        return null;
    }

    private static void countMovement(RobotState robot, ActionListener listener) {
        tellEnd(robot, robot.miningEffect.countMovement(), listener);
        tellEnd(robot, robot.movementEffect.countMovement(), listener);
    }

    private static void tellEnd(RobotState robot, @Nullable EffectKind ended, ActionListener listener) {
        if (ended != null) {
            listener.lostEffect(robot, ended);
        }
    }

    /** A copy of what a player can see, in which every chest is empty. */
    public BoardState withoutSecrets() {
        return new BoardState(rules, grid, copyOfTiles(), robots(), List.of());
    }

    public byte[] copyOfTiles() {
        return tiles.clone();
    }

    public List<Robot> robots() {
        return List.of(robots[0].toRobot(grid), robots[1].toRobot(grid));
    }

    public List<Chest> unopenedChests() {
        return chests.stream()
                .filter(chest -> tiles[grid.index(chest.at())] == Tile.CHEST)
                .toList();
    }
}
