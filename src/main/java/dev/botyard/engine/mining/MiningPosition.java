package dev.botyard.engine.mining;

import dev.botyard.engine.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A duel as a turn opens, with the recharge done, or as it ended.
 *
 * @param firstSeat the seat that acts first in each tick of the turn
 * @param robots by seat
 * @param chests the secret contents of unopened chests; a chest that is not listed is empty
 * @param scripts by seat
 */
public record MiningPosition(
        MiningRules rules,
        int turn,
        int firstSeat,
        Board board,
        List<Robot> robots,
        List<Chest> chests,
        List<ScriptMemory> scripts)
        implements Position {
    public MiningPosition {
        robots = List.copyOf(robots);
        chests = List.copyOf(chests);
        scripts = List.copyOf(scripts);
    }

    /** A duel in which no script has run. */
    public MiningPosition(
            MiningRules rules, int turn, int firstSeat, Board board, List<Robot> robots, List<Chest> chests) {
        this(rules, turn, firstSeat, board, robots, chests, List.of(ScriptMemory.NONE, ScriptMemory.NONE));
    }

    public MiningPosition withScript(int seat, ScriptMemory memory) {
        List<ScriptMemory> changed = new ArrayList<>(scripts);
        changed.set(seat, memory);
        return new MiningPosition(rules, turn, firstSeat, board, robots, chests, changed);
    }

    @Override
    public int score(int seat) {
        return robots.get(seat).score();
    }
}
