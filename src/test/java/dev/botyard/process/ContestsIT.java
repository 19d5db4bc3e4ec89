package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.SlowScript;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.OwnDatabase;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import dev.botyard.testing.process.ShellPage;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Types the commands of docs/contests.md, and kills the service in two contests. One story, since starts take seconds. */
@EnabledOnOs(LINUX)
class ContestsIT {
    private static final int GAMES = 4_000;
    private static final String THINKER = SlowScript.of("for i = 0; i < 200; i = i + 1 { move = x_dir }");
    private static final List<String> SCRIPTS = List.of(THINKER, THINKER.replace("x_dir", "y_dir"), THINKER + " ");
    private static final String NAMES = "{\"names\": [\"A\", \"B\", \"C\"]}";

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void aClassContestRunsAsTheDocsSayAndOutlivesAKill() throws Exception {
        String port = Integer.toString(Sandbox.freePort());
        Launch launch = sandbox.service().with("QUARKUS_HTTP_PORT", port);
        ServiceProcess doomed = launch.startReady();
        followTheDocs(ShellPage.of("docs/contests.md", port, sandbox.root()));
        settleTheDoubtsOf(ShellPage.of("docs/rosters.md", port, sandbox.root()));

        Client teacher = Client.register(doomed);
        String mining = create(teacher, "\"mining\", \"mining\": {\"rules\": {\"turnSeconds\": 3600}}");
        List<Client> duellists = enrol(teacher, mining);
        String escape = create(teacher, "\"escape\", \"games\": " + GAMES);
        List<Client> coders = enrol(teacher, escape);
        teacher.post(mining + "/start", "{}");
        playRound(mining, duellists, 0);
        for (int coder = 0; coder < coders.size(); coder++) {
            coders.get(coder).put(escape + "/entry", script(SCRIPTS.get(coder)));
        }
        teacher.post(escape + "/close", "{}");
        OwnDatabase database = new OwnDatabase(sandbox.dataFolder());
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> !database.query(
                                "select count(*) from evaluation join entrant on evaluation_id = evaluation.id where played > 0")
                        .equals("0"));
        doomed.killWith(sandbox.postgres());

        ServiceProcess next = launch.startReady();
        playRound(mining, duellists, 1);
        playRound(mining, duellists, 2);
        awaitEnd(teacher, mining);
        assertThat(teacher.ask(mining + "/standings.csv").body())
                .endsWith("byes\r\n1,A,3,0,2,0,1\r\n2,B,2,0,1,1,1\r\n3,C,1,0,0,2,1\r\n");
        scoresAreThoseOfUndisturbedEvaluations(teacher, escape);
        assertThat(doomed.output() + next.output()).doesNotContain("ERROR");
    }

    private static void settleTheDoubtsOf(ShellPage page) throws Exception {
        assertThat(page.type(0).get(0).get("doubts").findValuesAsText("parameter"))
                .containsExactly("nameColumns", "idColumn", "skipLines");
        assertThat(page.type(1).get(0).get("items").findValuesAsText("name")).containsExactly("Ann Lee", "Ann Lee");
    }

    private void followTheDocs(ShellPage page) throws Exception {
        assertThat(page.blocks()).hasSize(8);
        page.type(0);
        page.type(1);
        assertThat(Files.readString(sandbox.root().resolve("keys.csv")))
                .matches("\uFEFFname,key\r\nDigger One,by_\\w+\r\nDriller Two,by_\\w+\r\n");

        List<JsonNode> practice = page.type(2);
        assertThat(practice.get(2).at("/items/0/score").asDouble())
                .isPositive()
                .isEqualTo(practice.get(1).at("/practice/score").asDouble());

        page.type(3);
        List<String> standings = Files.readAllLines(sandbox.root().resolve("standings.csv"));
        assertThat(standings.get(1)).startsWith("1,Digger One,").endsWith(",final");
        assertThat(page.type(4).get(0).at("/summary/mean").asDouble())
                .isEqualTo(Double.parseDouble(standings.get(1).split(",", -1)[2]));

        assertThat(page.type(5).get(0).at("/entrant/name").asText()).isEqualTo("Digger One");
        List<JsonNode> duels = page.type(6);
        assertThat(duels.get(0).at("/mining/longestSeconds").asInt()).isEqualTo(8 * 46);
        assertThat(duels.get(2).at("/opponent/name").asText()).isEqualTo("House bot greedy");

        assertThat(page.type(7).get(3).get("items").findValuesAsText("rank")).containsExactly("1", "2");
    }

    private static void scoresAreThoseOfUndisturbedEvaluations(Client teacher, String contest) throws Exception {
        String seed = awaitEnd(teacher, contest).at("/escape/seed").asText();
        Map<String, JsonNode> rows = new HashMap<>();
        teacher.get(contest + "/standings")
                .get("items")
                .forEach(row -> rows.put(row.at("/entrant/name").asText(), row));
        for (int coder = 0; coder < 2; coder++) {
            String request = "{\"type\": \"escape\", \"program\": %s, \"games\": %d, \"seed\": \"%s\"}"
                    .formatted(script(SCRIPTS.get(coder)), GAMES, seed);
            JsonNode summary = awaitEnd(
                            teacher,
                            "/v1/evaluations/"
                                    + teacher.post("/v1/evaluations", request)
                                            .get("id")
                                            .asText())
                    .get("summary");
            JsonNode row = rows.get(List.of("A", "B").get(coder));
            assertThat(List.of(row.get("score"), row.get("interval")))
                    .containsExactly(summary.get("mean"), summary.get("interval"));
        }
        assertThat(rows.get("C").get("rank").asInt())
                .isEqualTo(rows.get("A").get("rank").asInt());
    }

    /** Of the two who meet, the one who is later in the alphabet resigns. */
    private static void playRound(String contest, List<Client> pupils, int round) throws Exception {
        JsonNode duel = Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .until(
                        () -> pupils.get(0).get(contest + "/rounds").at("/items/" + round + "/duels/0"),
                        JsonNode::isObject);
        pupils.get(duel.findValuesAsText("name").contains("C") ? 2 : 1)
                .post("/v1/games/" + duel.get("gameId").asText() + "/resign", "{}");
    }

    private static JsonNode awaitEnd(Client client, String path) {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(3))
                .until(() -> client.get(path + "?wait=30"), answer -> answer.has("finishedAt"));
    }

    private static String create(Client teacher, String typeAndMore) throws Exception {
        return "/v1/contests/"
                + teacher.post("/v1/contests", "{\"name\": \"Killed\", \"type\": " + typeAndMore + "}")
                        .get("id")
                        .asText();
    }

    private static List<Client> enrol(Client teacher, String contest) throws Exception {
        return teacher.post(contest + "/roster", NAMES).findValuesAsText("apiKey").stream()
                .map(key -> new Client(teacher.baseUrl(), key))
                .toList();
    }

    private static String script(String source) {
        return "{\"source\": \"%s\"}".formatted(source);
    }
}
