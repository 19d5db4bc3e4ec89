package dev.botyard.service.steps;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Position;
import dev.botyard.engine.chance.Seed;
import org.jspecify.annotations.Nullable;

/** All there is to a game that is not stored. */
public record State(Seed seed, Position position, @Nullable Ending ending) {}
