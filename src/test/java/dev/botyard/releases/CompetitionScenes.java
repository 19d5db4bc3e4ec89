package dev.botyard.releases;

import static dev.botyard.releases.Request.get;
import static dev.botyard.releases.Request.post;
import static dev.botyard.releases.Request.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.SlowScript;
import java.time.Duration;
import java.util.List;

/** Ratings, evaluations and leaderboards. */
final class CompetitionScenes {
    private static final String ENTRY = "/v1/leaderboards/escape/entry";
    private static final String SCRIPT = "{'source': 'move = x_dir; if x_dir is 0 { move = y_dir }'}";
    private static final String THINKER =
            "{'source': '%s'}".formatted(SlowScript.of("for i = 0; i < 3000; i = i + 1 { move = x_dir }"));

    private final Stage stage;
    private final String cy;
    private final String di;

    private CompetitionScenes(Stage stage) throws Exception {
        this.stage = stage;
        this.cy = stage.register("Cy");
        this.di = stage.register("Di");
    }

    /** It leaves work half done, so the service must stop right after it. */
    static void play(Stage stage) throws Exception {
        CompetitionScenes scenes = new CompetitionScenes(stage);
        scenes.finishedEvaluation();
        scenes.finishedDuelEvaluation();
        scenes.scoredEntry();
        scenes.ratedDuels();
        scenes.arena();
        scenes.halfDoneWork();
    }

    private void finishedEvaluation() throws Exception {
        String evaluation = evaluate(SCRIPT, 50);
        awaitStatus(evaluation, "done");
        stage.keep(get(cy, evaluation));
    }

    private void finishedDuelEvaluation() throws Exception {
        String evaluation = evaluateDuels(20);
        awaitStatus(evaluation, "done");
        stage.keep(get(cy, evaluation));
    }

    private void scoredEntry() throws Exception {
        stage.now(put(cy, ENTRY, SCRIPT));
        awaitStatus(ENTRY, "scored");
        stage.keep(get(cy, ENTRY));
    }

    private void ratedDuels() throws Exception {
        String finished = pair(true);
        stage.now(post(di, finished + "/resign", ""));
        stage.keep(get(null, finished + "/ratings"));
        stage.keep(get(null, "/v1/leaderboards/mining"));
        stage.saveReplay("rated-duel", cy, finished);

        // Their ratings are now too far apart to be paired within the seconds that a presence lasts.
        String running = pair(false);
        stage.playOn(post(cy, "/v1/matchmaking", "{'type': 'mining'}"));
        stage.playOn(post(cy, running + "/resign", ""));
        stage.playOn(get(null, running + "/ratings"));
        stage.playOn(get(null, "/v1/leaderboards/mining"));
    }

    /** The second entry plays the first after the dump, on the stored seed. */
    private void arena() throws Exception {
        String entry = "/v1/leaderboards/arena/entry";
        stage.now(put(cy, entry, "{'script': 'program = [[3, mine, forward], right]'}"));
        awaitStatus(entry, "scored");
        stage.keep(get(cy, entry));
        stage.keep(get(cy, entry + "/samples/greedy"));
        stage.keep(get(null, "/v1/leaderboards/arena"));
        stage.playOn(put(di, entry, "{'script': 'program = [[4, mine, forward], left]'}"), 202);
        stage.playOn(get(di, entry + "?wait=60"));
        stage.playOn(get(null, "/v1/leaderboards/arena"));
    }

    private void halfDoneWork() throws Exception {
        stage.now(put(di, ENTRY, THINKER));
        for (String evaluation : List.of(evaluate(THINKER, 2000), evaluateDuels(4000))) {
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(20))
                    .until(() ->
                            stage.now(get(cy, evaluation)).get("gamesPlayed").asInt() > 0);
            stage.playOn(get(cy, evaluation + "?wait=60"));
        }
        stage.playOn(get(di, ENTRY + "?wait=60"));
        stage.playOn(get(null, "/v1/leaderboards/escape"));
    }

    private String evaluate(String program, int games) throws Exception {
        JsonNode started = stage.now(post(cy, "/v1/evaluations", """
                {'type': 'escape', 'program': %s, 'baseline': {'source': 'move = teleport'},
                 'games': %d, 'seed': 'kept'}""".formatted(program, games)));
        return "/v1/evaluations/" + started.get("id").asText();
    }

    private String evaluateDuels(int games) throws Exception {
        JsonNode started = stage.now(post(cy, "/v1/evaluations", """
                {'type': 'mining', 'program': {'script': 'program = [[3, mine, forward], right]; x = 1 / (turn - 5)'},
                 'opponent': {'bot': 'greedy'}, 'baseline': {'source': 'mine; forward'}, 'games': %d, 'seed': 'kept'}""".formatted(games)));
        return "/v1/evaluations/" + started.get("id").asText();
    }

    private String pair(boolean whilePresent) throws Exception {
        stage.now(post(cy, "/v1/matchmaking", "{'type': 'mining'}"));
        String seeking = "{'type': 'mining', 'whilePresent': " + whilePresent + "}";
        JsonNode game = stage.now(post(di, "/v1/matchmaking?wait=30", seeking));
        return "/v1/games/" + game.get("id").asText();
    }

    private void awaitStatus(String path, String status) throws Exception {
        assertThat(stage.now(get(cy, path + "?wait=60")).get("status").asText()).isEqualTo(status);
    }
}
