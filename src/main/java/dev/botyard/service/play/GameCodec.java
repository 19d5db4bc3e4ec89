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

    Position readPosition(String stored);

    String writeProgram(Program program);

    Program readProgram(String stored);
}
