package dev.botyard.engine.mining;

import dev.botyard.engine.Cell;
import java.util.List;

/**
 * One seat's robot in a position.
 *
 * @param effects at most one of each family, kept with the mining effect first so that equal robots compare equal
 */
public record Robot(Cell at, Facing facing, int energy, int score, List<Effect> effects) {
    public Robot {
        boolean swapped = effects.size() == 2 && effects.get(0).kind().pricesMovement();
        effects = swapped ? List.of(effects.get(1), effects.get(0)) : List.copyOf(effects);
    }
}
