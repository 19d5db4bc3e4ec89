package dev.botyard.releases;

import static dev.botyard.releases.Request.delete;
import static dev.botyard.releases.Request.get;
import static dev.botyard.releases.Request.post;
import static dev.botyard.releases.Request.put;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Class contests of both types: finished, open, and in the middle of a round. */
final class ContestScenes {
    private static final List<String> SCRIPTS =
            List.of("{'source': 'move = teleport'}", "{'source': 'move = x_dir; if x_dir is 0 { move = y_dir }'}");

    private final Stage stage;
    private final String teacher;

    private ContestScenes(Stage stage) throws Exception {
        this.stage = stage;
        this.teacher = stage.register("Teacher");
    }

    static void play(Stage stage) throws Exception {
        ContestScenes scenes = new ContestScenes(stage);
        scenes.finishedEscapeContest();
        scenes.openEscapeContest();
        scenes.runningMiningContest();
        scenes.openContestOfDuelScripts();
        scenes.contestWithFormerEntrants();
        stage.keep(get(scenes.teacher, "/v1/contests"));
    }

    private void finishedEscapeContest() throws Exception {
        String contest = escapeContestWithEntries();
        stage.now(post(teacher, contest + "/close", ""));
        assertThat(stage.now(get(teacher, contest + "?wait=60")).has("finishedAt"))
                .isTrue();
    }

    private void openEscapeContest() throws Exception {
        String contest = escapeContestWithEntries();
        stage.playOn(post(teacher, contest + "/close", ""));
        stage.playOn(get(teacher, contest + "?wait=60"));
        stage.playOn(get(null, contest + "/standings"));
    }

    /** Two entrants need one round. A later one would have new ids and boards. */
    private void runningMiningContest() throws Exception {
        String contest = create("'type': 'mining', 'mining': {'rules': {'turnSeconds': 3600}}");
        List<String> pupils = enrol(contest);
        stage.now(post(teacher, contest + "/start", ""));
        JsonNode duel = stage.now(get(pupils.get(0), contest + "/duel?wait=60"));
        stage.keep(get(pupils.get(1), contest + "/duel"));
        stage.keep(get(null, contest + "/rounds"));

        stage.playOn(post(pupils.get(0), "/v1/games/" + duel.get("gameId").asText() + "/resign", ""));
        stage.playOn(get(teacher, contest + "?wait=60"));
        stage.playOn(get(null, contest + "/rounds"));
        stage.playOn(get(null, contest + "/standings"));
    }

    private void openContestOfDuelScripts() throws Exception {
        String contest = create("'type': 'mining', 'format': 'scripts', 'games': 10, 'bots': ['greedy']");
        for (String pupil : enrol(contest)) {
            stage.now(put(pupil, contest + "/entry", "{'script': 'program = [[3, mine, forward], right]'}"));
            JsonNode entry = stage.now(get(pupil, contest + "/entry?wait=60"));
            assertThat(entry.get("status").asText()).isEqualTo("scored");
            stage.keep(get(pupil, contest + "/entry"));
        }
        stage.playOn(post(teacher, contest + "/close", ""));
        stage.playOn(get(teacher, contest + "?wait=60"));
        stage.playOn(get(null, contest + "/standings"));
    }

    private void contestWithFormerEntrants() throws Exception {
        String contest = create("'type': 'escape', 'games': 100");
        String join =
                "{'code': '" + stage.now(get(teacher, contest)).get("code").asText() + "'}";
        String removed = stage.register("Removed");
        String moved = stage.register("Moved");
        String first = stage.now(post(removed, "/v1/contests/join", join))
                .at("/entrant/id")
                .asText();
        String second = stage.now(post(moved, "/v1/contests/join", join))
                .at("/entrant/id")
                .asText();
        stage.now(delete(teacher, contest + "/entrants/" + first));
        JsonNode issued = stage.now(post(teacher, contest + "/entrants/" + second + "/key", "{'move': true}"));
        for (String pupil : List.of(removed, moved, issued.get("apiKey").asText())) {
            stage.keep(get(pupil, contest));
        }
        stage.keep(get(teacher, contest + "/removals"));
        stage.playOn(delete(teacher, contest + "/removals/" + first), 204);
        stage.playOn(get(removed, contest));
    }

    private String escapeContestWithEntries() throws Exception {
        String contest = create("'type': 'escape', 'games': 100");
        List<String> pupils = enrol(contest);
        for (int pupil = 0; pupil < pupils.size(); pupil++) {
            stage.now(put(pupils.get(pupil), contest + "/entry", SCRIPTS.get(pupil)));
            JsonNode entry = stage.now(get(pupils.get(pupil), contest + "/entry?wait=60"));
            assertThat(entry.get("status").asText()).isEqualTo("scored");
            stage.keep(get(pupils.get(pupil), contest + "/entry"));
        }
        return contest;
    }

    private String create(String members) throws Exception {
        JsonNode created = stage.now(post(teacher, "/v1/contests", "{'name': 'Class 9b', " + members + "}"));
        String contest = "/v1/contests/" + created.get("id").asText();
        stage.keep(get(teacher, contest));
        stage.keep(get(teacher, contest + "/entrants"));
        stage.keep(get(null, contest + "/standings"));
        return contest;
    }

    /** Gives the pupils' keys. */
    private List<String> enrol(String contest) throws Exception {
        return stage.now(post(teacher, contest + "/roster", "{'names': ['Digger', 'Zoë']}"))
                .findValuesAsText("apiKey");
    }
}
