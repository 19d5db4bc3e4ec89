package dev.botyard.service.play;

import dev.botyard.engine.Game;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import java.util.Map;

/**
 * One type of game, as a bean. Shared code asks a module what it can do, never which game it is: it may also be a
 * {@link DuelGame}, a {@link ScriptLanguage} or a {@link ScriptedGame}. Modules are listed by their {@code @Priority},
 * the highest first.
 */
public interface GameModule {
    GameCodec codec();

    /** The name that people read. */
    String name();

    /** The rules with these values and otherwise their defaults, or {@link InvalidInput}. */
    Rules rules(Map<String, Object> values);

    /** The first position, as the seed draws it. */
    Position start(Rules rules, Seed seed);

    /** Reads a program's {@code source}. */
    Program fromSource(String source);

    /** The member that a program may have instead of {@code source}. */
    String programMember();

    /** Reads the value of {@link #programMember}. */
    Program fromMember(Object value);

    default Game game() {
        return codec().game();
    }

    default String type() {
        return game().type();
    }

    default Rules defaultRules() {
        return rules(Map.of());
    }
}
