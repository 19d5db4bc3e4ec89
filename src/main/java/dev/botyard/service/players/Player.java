package dev.botyard.service.players;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An account.
 *
 * @param rowId the internal key, which is never shown
 * @param name null once the account is deleted
 * @param isApp an app's account hosts games, and never sits in one
 */
public record Player(long rowId, UUID id, @Nullable String name, boolean isApp) {
    public Player(long rowId, UUID id, @Nullable String name) {
        this(rowId, id, name, false);
    }
}
