package dev.botyard.service.apps;

import dev.botyard.service.players.Player;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An app as its operator sees it, without its secrets. */
public record App(
        long rowId,
        UUID id,
        String name,
        @Nullable String webhookUrl,
        boolean turnEvents,
        boolean blocked,
        Instant createdAt) {
    /** What may be set. Null leaves a value as it is, and an empty address removes the webhook. */
    public record Options(
            @Nullable String name,
            @Nullable String webhookUrl,
            @Nullable Boolean turnEvents) {}

    /** An app with the secrets that were just made, which are shown this once. */
    public record WithSecrets(
            App app, @Nullable String apiKey, @Nullable String webhookSecret) {}

    public Player account() {
        return new Player(rowId, id, name, true);
    }
}
