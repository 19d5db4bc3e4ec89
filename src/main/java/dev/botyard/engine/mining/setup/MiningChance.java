package dev.botyard.engine.mining.setup;

import dev.botyard.engine.Cell;
import dev.botyard.engine.chance.Key;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.Board;
import dev.botyard.engine.mining.ChestContents;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningRules;
import java.util.List;
import java.util.function.Function;

/** All that a seed decides in a duel. Stored games depend on these purposes and indexes: see docs/chance.md. */
public final class MiningChance {
    private static final List<ChestContents> CONTENTS = List.of(
            ChestContents.BATTERY_PACK,
            ChestContents.MOVEMENT_BOOST,
            ChestContents.MINING_BOOST,
            ChestContents.BATTERY_LEAK,
            ChestContents.MOVEMENT_DRAG,
            ChestContents.MINING_JAM);
    private static final int POWER_UPS = 3;
    private static final long CHEST_STREAMS_PER_ROW = 64;

    private MiningChance() {}

    public static Board board(Seed seed) {
        return DefaultBoard.draw(seed.key("board").stream(0));
    }

    public static int firstSeat(Seed seed, int turn) {
        return (seed.key("first_seat").stream(0).below(Mining.GAME.seats()) + turn - 1) % Mining.GAME.seats();
    }

    /** The source of a seat's {@code rand}. A script can work its key out, so no other purpose or seat shares it. */
    public static Key script(Seed seed, int seat) {
        return seed.key("script_" + seat);
    }

    /** Each cell has its own stream, so a chest holds the same whichever others are there. */
    public static Function<Cell, ChestContents> chests(Seed seed, MiningRules rules) {
        Key key = seed.key("chest");
        List<ChestContents> kinds = contents(rules);
        return at ->
                kinds.get(key.stream(at.y() * CHEST_STREAMS_PER_ROW + at.x()).below(kinds.size()));
    }

    /** What a seed may put in a chest. */
    public static List<ChestContents> contents(MiningRules rules) {
        return rules.powerDowns() ? CONTENTS : CONTENTS.subList(0, POWER_UPS);
    }
}
