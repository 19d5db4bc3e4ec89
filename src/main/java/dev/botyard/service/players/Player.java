package dev.botyard.service.players;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A registered player.
 *
 * @param rowId the internal key, which is never shown
 * @param name null once the account is deleted
 */
public record Player(long rowId, UUID id, @Nullable String name) {}
