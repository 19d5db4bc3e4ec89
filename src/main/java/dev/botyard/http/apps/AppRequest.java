package dev.botyard.http.apps;

import dev.botyard.engine.InvalidInput;
import dev.botyard.service.apps.App;
import dev.botyard.service.players.Players;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/** The body with which the operator makes or changes an app. */
record AppRequest(
        @Nullable String name,
        @Nullable String webhookUrl,
        @Nullable Boolean turnEvents) {
    private static final int LONGEST_URL = 2000;
    private static final int LAST_PORT = 65_535;

    App.Options read() {
        if (name != null) {
            Players.checkName(name, "/name");
        }
        if (webhookUrl != null && !webhookUrl.isEmpty() && !isUsable(webhookUrl)) {
            throw new InvalidInput(
                    "/webhookUrl",
                    "wrong_form",
                    "`webhookUrl` must be an http or https address of at most " + LONGEST_URL
                            + " characters, with no user name, password or `#`.");
        }
        return new App.Options(name, webhookUrl, turnEvents);
    }

    private static boolean isUsable(String text) {
        try {
            URI url = new URI(text);
            return text.length() <= LONGEST_URL
                    && String.valueOf(url.getScheme()).matches("(?i)https?")
                    && url.getHost() != null
                    && url.getPort() <= LAST_PORT
                    && url.getRawUserInfo() == null
                    && url.getRawFragment() == null;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }
}
