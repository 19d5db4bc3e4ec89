package dev.botyard.service.play;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Game;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rule;
import dev.botyard.engine.Rules;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How one type of game is stored, as JSON. What a codec once wrote must stay readable for ever, so its shapes are its
 * own and follow neither the engine's records nor the HTTP views.
 */
public interface GameCodec {
    /** The version of every codec's JSON, kept with each game. */
    int FORMAT = 1;

    Game game();

    String writePosition(Position position);

    /** A position for replaying moves, which needs nothing that only scripts use. */
    default String writeCheckpoint(Position position) {
        return writePosition(position);
    }

    /** The position without what one seat's scripts have left in it, for a game that outlives that seat's player. */
    default Position withoutScriptOf(int seat, Position position) {
        return position;
    }

    Position readPosition(String stored);

    /** The whole position for a client to carry from step to step, which a game may make shorter than a stored one. */
    default String packPosition(Position position) {
        return writePosition(position);
    }

    /** The text comes from a client, so the caller expects any failure, and checks the position. */
    default Position unpackPosition(String packed) {
        return readPosition(packed);
    }

    /** The values that differ from their defaults, which is all that a packed position needs. */
    default Map<String, Object> changedRules(Rules rules) {
        Map<String, Object> changed = new LinkedHashMap<>();
        Map<String, Object> values = rules.values();
        for (Rule<?> rule : game().ruleBook()) {
            Object value = values.get(rule.name());
            if (!rule.defaultValue().equals(value)) {
                changed.put(rule.name(), requireNonNull(value));
            }
        }
        return changed;
    }

    String writeProgram(Program program);

    Program readProgram(String stored);
}
