package dev.botyard.http.adapter;

import dev.botyard.engine.Event;
import dev.botyard.engine.Game;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One game's requests and views. It holds no rule.
 *
 * @param <R> the request member that is named after the game; faults point from that member
 */
public interface GameAdapter<R> {
    /** A starting position, and whether the request gave any part of it. */
    record Start(Position position, boolean given) {}

    /** How much of a position a view shows. */
    enum Sight {
        /** A replayed position, which knows nothing of what the script held. */
        PAST,
        SPECTATOR,
        OWNER
    }

    Game game();

    GameTypeView describe();

    Rules rules(@Nullable R member);

    /** The turn is within the rules' limit. A simulation must reveal nothing that its request did not hold. */
    Start start(@Nullable R member, Rules rules, int turn, Seed seed, boolean simulation);

    /** The member that starts a game from this position, chests and all. A script's globals are its secrets. */
    R setup(Position position, boolean withSecrets);

    /** Whether a program of this game can be a script. */
    boolean hasScripts();

    Program program(ProgramRequest request);

    /** The program as its owner sent it. */
    ProgramView sentView(Program program);

    /** What a program that has run did, which anyone may see. */
    ProgramView playedView(Program played);

    /** Built from the members that this sight may show, never by removing secrets. */
    Object positionView(Position position, Sight sight);

    EventView eventView(Event event);

    /** The position as the member that is named after its game. */
    default Map<String, Object> positionMember(Position position, Sight sight) {
        return Map.of(game().type(), positionView(position, sight));
    }
}
