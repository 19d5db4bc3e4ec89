package dev.botyard.http.players;

import dev.botyard.service.players.Player;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player as anyone may see them. */
public record PlayerView(UUID id, @Nullable String name) {
    public static @Nullable PlayerView of(@Nullable Player player) {
        return player == null ? null : new PlayerView(player.id(), player.name());
    }
}
