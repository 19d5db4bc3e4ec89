package dev.botyard.service.players;

import java.util.UUID;

/** A player whose account another account makes, renames and deletes, and knows by an id of its own. */
public record ManagedPlayer(long rowId, UUID id, String name, String externalId) {
    public Player player() {
        return new Player(rowId, id, name);
    }
}
