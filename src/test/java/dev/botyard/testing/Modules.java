package dev.botyard.testing;

import dev.botyard.games.escape.EscapeModule;
import dev.botyard.games.mining.MiningModule;
import dev.botyard.http.json.Body;
import dev.botyard.http.json.JsonBinder;
import dev.botyard.service.play.GameModules;
import java.util.List;

/** The shipped games, for tests that run without the service. */
public final class Modules {
    public static final MiningModule MINING = new MiningModule();
    public static final EscapeModule ESCAPE = new EscapeModule();
    public static final GameModules ALL = new GameModules(List.of(MINING, ESCAPE));

    private static final JsonBinder BINDER = new JsonBinder(ALL);

    private Modules() {}

    public static Body body(String contentType, byte[] bytes) {
        return new Body(contentType, bytes, BINDER);
    }
}
