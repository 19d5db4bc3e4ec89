package dev.botyard.service.play;

import dev.botyard.engine.Game;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;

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

    String writeProgram(Program program);

    Program readProgram(String stored);
}
