package dev.botyard.service.play;

import dev.botyard.engine.Message;
import dev.botyard.engine.Position;
import dev.botyard.engine.chance.Seed;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A stored game at one moment, secrets included.
 *
 * @param playedTurn the last turn that ran, or the one before the first
 * @param now the database's time when it was read
 */
public record GameState(
        GameModule module,
        GameSummary summary,
        Seed seed,
        Position position,
        int playedTurn,
        @Nullable Message scriptError,
        @Nullable Instant expiresAt,
        Instant now) {}
