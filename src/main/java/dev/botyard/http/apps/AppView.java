package dev.botyard.http.apps;

import dev.botyard.http.json.Json;
import dev.botyard.service.apps.App;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An app. It has a secret only in the answer that made that secret. */
record AppView(
        UUID id,
        String name,
        @Nullable String webhookUrl,
        boolean turnEvents,
        boolean blocked,
        @Nullable String createdAt,
        @Nullable String apiKey,
        @Nullable String webhookSecret) {
    static AppView of(App app) {
        return of(new App.WithSecrets(app, null, null));
    }

    static AppView of(App.WithSecrets made) {
        App app = made.app();
        return new AppView(
                app.id(),
                app.name(),
                app.webhookUrl(),
                app.turnEvents(),
                app.blocked(),
                Json.time(app.createdAt()),
                made.apiKey(),
                made.webhookSecret());
    }
}
