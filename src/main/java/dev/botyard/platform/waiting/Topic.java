package dev.botyard.platform.waiting;

import java.util.UUID;

/** Names something that can change. The name travels between instances, so it is short and has no space. */
public record Topic(String name) {
    public static Topic game(UUID id) {
        return of("game", id);
    }

    /** Something now waits for this player. */
    public static Topic player(long rowId) {
        return of("player", rowId);
    }

    public static Topic job(UUID id) {
        return of("job", id);
    }

    public static Topic of(String kind, Object id) {
        return new Topic(kind + ":" + id);
    }
}
