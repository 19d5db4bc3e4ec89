package dev.botyard.releases;

import static dev.botyard.releases.Request.delete;
import static dev.botyard.releases.Request.get;
import static dev.botyard.releases.Request.put;

/** Saved scripts: one that does not compile, and one with a note. */
final class ScriptScenes {
    private static final String SCRIPTS = "/v1/players/me/scripts";

    private ScriptScenes() {}

    static void play(Stage stage) throws Exception {
        String author = stage.register("Author");
        stage.now(put(author, SCRIPTS + "/Zo%C3%AB", "{'source': 'if x { # 🤖'}"));
        stage.now(put(author, SCRIPTS + "/best", "{'source': 'move = north', 'note': 'mean 12'}"));
        stage.keep(get(author, SCRIPTS + "/Zo%C3%AB"));
        stage.keep(get(author, SCRIPTS + "?withSource=true"));
        stage.playOn(delete(author, SCRIPTS + "/best"), 204);
        stage.playOn(get(author, SCRIPTS + "/best"), 404);
    }
}
