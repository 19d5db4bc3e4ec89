package dev.botyard.releases;

import static dev.botyard.releases.Request.post;

/** A contest whose roster has two pupils of one name, who must still be known by their ids. */
final class RosterScenes {
    private RosterScenes() {}

    static void play(Stage stage) throws Exception {
        String teacher = stage.register("Teacher of twins");
        String contest = "/v1/contests/"
                + stage.now(post(teacher, "/v1/contests", "{'name': 'Twins', 'type': 'escape'}"))
                        .get("id")
                        .asText();
        stage.now(post(teacher, contest + "/roster?idColumn=1", "ID,Name\n11,Ann Lee\n12,Ann Lee\n"));
        stage.playOn(post(teacher, contest + "/roster?idColumn=1", "ID,Name\n12,Ann Lee\n11,Ann Lee\n"));
    }
}
