package dev.botyard.engine.escape;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Cell;
import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.littlepython.Variables;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a user asked a game to start. Nothing in it is trusted but the rules and the turn. */
public record EscapeSetup(
        EscapeRules rules,
        int turn,
        @Nullable Integer level,
        @Nullable Integer score,
        @Nullable Cell player,
        @Nullable Cell stairs,
        List<Cell> robots,
        List<Cell> heaps,
        Map<String, Long> variables,
        Map<String, String> arrays) {
    public static final int MAX_LEVEL = 10_000;
    public static final int MAX_SCORE = 1_000_000_000;

    /** A game from its first turn, on the floor that the seed lays out. */
    public static EscapeSetup of(EscapeRules rules) {
        return new EscapeSetup(rules, 1, null, null, null, null, List.of(), List.of(), Map.of(), Map.of());
    }

    /** Whether anything but the rules and the turn is given. */
    public boolean givesPosition() {
        return givesFloor() || !variables.isEmpty() || !arrays.isEmpty();
    }

    boolean givesFloor() {
        return level != null
                || score != null
                || player != null
                || stairs != null
                || !robots.isEmpty()
                || !heaps.isEmpty();
    }

    /** The first position, or {@link InvalidInput} with pointers from the object that has this record's members */
    public EscapePosition start(Seed seed) {
        Variables given = SetupCheck.variablesOfValid(this);
        if (player == null || stairs == null) {
            Floor floor = new Floor(rules, new Cell(rules.width() / 2, rules.height() / 2));
            floor.layOut(1, Floor.levelKey(seed));
            return floor.position(turn, 1, 0, given, 0);
        }
        return new EscapePosition(
                rules,
                turn,
                requireNonNullElse(level, 1),
                requireNonNullElse(score, 0),
                player,
                stairs,
                robots,
                heaps,
                given,
                0);
    }
}
