package dev.botyard.engine.mining;

import dev.botyard.engine.Position;
import java.util.List;

/**
 * A duel as a turn opens, with the recharge done, or as it ended.
 *
 * @param firstSeat the seat that acts first in each tick of the turn
 * @param robots by seat
 * @param chests the secret contents of unopened chests; a chest that is not listed is empty
 */
public record MiningPosition(
        MiningRules rules, int turn, int firstSeat, Board board, List<Robot> robots, List<Chest> chests)
        implements Position {
    public MiningPosition {
        robots = List.copyOf(robots);
        chests = List.copyOf(chests);
    }

    @Override
    public int score(int seat) {
        return robots.get(seat).score();
    }
}
