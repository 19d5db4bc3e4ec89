package dev.botyard.engine.mining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mutable board and robots, and the rules of a single action. */
final class Arena {
    final MiningRules rules;
    final Grid grid;

    private final byte[] tiles;
    private final Miner[] miners;
    /** As at the start. A chest is unopened while its tile says so, and no action makes a new one. */
    private final List<Chest> chests;

    Arena(MiningRules rules, Board board, List<Robot> robots, List<Chest> chests) {
        this.rules = rules;
        this.grid = board.grid();
        this.tiles = board.copyOfTiles();
        this.miners = new Miner[] {new Miner(0, robots.get(0), grid), new Miner(1, robots.get(1), grid)};
        this.chests = chests;
    }

    /** Takes on the tiles and robots of an arena with the same rules, grid and chests. */
    void copy(Arena other) {
        System.arraycopy(other.tiles, 0, tiles, 0, tiles.length);
        miners[0].copy(other.miners[0]);
        miners[1].copy(other.miners[1]);
    }

    Miner miner(int seat) {
        return miners[seat];
    }

    byte tile(int at) {
        return tiles[at];
    }

    /** Does one action and says whether it succeeded. One that fails changes nothing. */
    boolean perform(Miner miner, Op action, Narrator narrator) {
        int price = miner.price(rules, action, 0);
        if (price > miner.energy) {
            narrator.lackedEnergy(miner, action);
            return false;
        }
        int target = targetOf(miner, action);
        Failure failure = failureOf(miner, action, target);
        if (failure != null) {
            narrator.blocked(miner, action, failure, target);
            return false;
        }
        miner.energy -= price;
        switch (action) {
            case FORWARD, BACKWARD -> move(miner, target, narrator);
            case LEFT -> turn(miner, miner.facing.left(), narrator);
            case RIGHT -> turn(miner, miner.facing.right(), narrator);
            case MINE -> mine(miner, target, narrator);
            case PLACE -> place(miner, target, narrator);
            case LOOP -> throw new IllegalArgumentException("A loop is unrolled before it runs");
        }
        return true;
    }

    /** The one tile that an action may enter or change. */
    int targetOf(Miner miner, Op action) {
        int step = grid.step(miner.facing);
        return action == Op.BACKWARD ? miner.at - step : miner.at + step;
    }

    /** What keeps a robot off a tile, if anything. */
    @Nullable
    Failure obstacle(Miner miner, int at) {
        return switch (tiles[at]) {
            case Tile.EMPTY -> miners[1 - miner.seat].at == at ? Failure.ROBOT : null;
            case Tile.CHEST -> null;
            case Tile.OUT_OF_BOUNDS -> Failure.OUT_OF_BOUNDS;
            default -> Failure.ROCK;
        };
    }

    private @Nullable Failure failureOf(Miner miner, Op action, int target) {
        return switch (action) {
            case FORWARD, BACKWARD -> obstacle(miner, target);
            case MINE -> Tile.isRock(tiles[target]) ? null : Failure.NOTHING_TO_MINE;
            case PLACE -> tiles[target] == Tile.CHEST ? Failure.CHEST : obstacle(miner, target);
            case LEFT, RIGHT, LOOP -> null;
        };
    }

    private void move(Miner miner, int to, Narrator narrator) {
        int from = miner.at;
        miner.at = to;
        narrator.moved(miner, from);
        // Before the chest, so that this step does not count against what it holds.
        countMovement(miner, narrator);
        if (tiles[to] == Tile.CHEST) {
            openChest(miner, narrator);
        }
    }

    private static void turn(Miner miner, Facing facing, Narrator narrator) {
        miner.facing = facing;
        narrator.turned(miner);
        countMovement(miner, narrator);
    }

    private void mine(Miner miner, int at, Narrator narrator) {
        int points = Tile.points(tiles[at]);
        tiles[at] = Tile.EMPTY;
        miner.score += points;
        narrator.mined(miner, at, points);
    }

    private void place(Miner miner, int at, Narrator narrator) {
        tiles[at] = Tile.ROCK;
        narrator.placed(miner, at);
    }

    private void openChest(Miner miner, Narrator narrator) {
        tiles[miner.at] = Tile.EMPTY;
        ChestContents contents = contentsAt(miner.at);
        if (contents != null) {
            miner.energy = Math.max(0, miner.energy + contents.batteries * rules.batteryEnergy());
            EffectKind effect = contents.effect;
            if (effect != null) {
                tellEnd(miner, miner.slotFor(effect).hold(effect, rules.effectMovements()), narrator);
            }
        }
        narrator.openedChest(miner, contents);
    }

    private @Nullable ChestContents contentsAt(int at) {
        for (Chest chest : chests) {
            if (grid.index(chest.at()) == at) {
                return chest.contents();
            }
        }
        return null;
    }

    private static void countMovement(Miner miner, Narrator narrator) {
        tellEnd(miner, miner.miningEffect.countMovement(), narrator);
        tellEnd(miner, miner.movementEffect.countMovement(), narrator);
    }

    private static void tellEnd(Miner miner, @Nullable EffectKind ended, Narrator narrator) {
        if (ended != null) {
            narrator.lostEffect(miner, ended);
        }
    }

    /** A copy of what a player can see, in which every chest is empty. */
    Arena withoutSecrets() {
        return new Arena(rules, board(), robots(), List.of());
    }

    Board board() {
        return new Board(grid, tiles.clone());
    }

    List<Robot> robots() {
        return List.of(miners[0].toRobot(grid), miners[1].toRobot(grid));
    }

    List<Chest> unopenedChests() {
        return chests.stream()
                .filter(chest -> tiles[grid.index(chest.at())] == Tile.CHEST)
                .toList();
    }
}
