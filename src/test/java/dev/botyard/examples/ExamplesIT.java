package dev.botyard.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.examples.Relay.Fate;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.CodeBlocks;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Needs;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledOnOs(LINUX)
class ExamplesIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Sandbox SANDBOX = new Sandbox();
    private static Launch launch;
    private static ServiceProcess service;

    enum Bot {
        PYTHON("python3", "duel_bot.py"),
        JAVASCRIPT("node", "duel-bot.mjs");

        private final String interpreter;
        private final Path file;

        Bot(String interpreter, String file) {
            this.interpreter = interpreter;
            this.file = Path.of("examples", file).toAbsolutePath();
        }

        ServiceProcess start(String opponent, URI server, String key) throws IOException {
            return SANDBOX.launch(List.of(interpreter, file.toString(), opponent))
                    .with(Map.of("BOTYARD_URL", server.toString(), "BOTYARD_KEY", key))
                    .start();
        }
    }

    @BeforeAll
    static void startService() throws Exception {
        Process check = new ProcessBuilder("sh", "-c", "command -v python3 && command -v node").start();
        Needs.met(check.waitFor() == 0, "Python and Node.js, for the example bots");
        SANDBOX.beforeEach(null);
        launch = SANDBOX.service()
                .with("QUARKUS_HTTP_PORT", Integer.toString(Sandbox.freePort()))
                .with("BOTYARD_ARENA_GAMES", "4");
        service = launch.startReady();
    }

    @AfterAll
    static void clearAway() throws Exception {
        SANDBOX.afterEach(null);
    }

    @ParameterizedTest
    @EnumSource
    void aBotPlaysOneGameWithAHouseBotThoughItsRequestsAreSpoiled(Bot bot) throws Exception {
        Client player = Client.register(service);
        Map<String, Queue<Fate>> fates = Map.of(
                "POST /v1/games", new ConcurrentLinkedQueue<>(List.of(Fate.BUSY, Fate.ANSWER_LOST, Fate.ANSWER_CUT)),
                "/turns/1/programs/0", new ConcurrentLinkedQueue<>(List.of(Fate.ANSWER_LOST)));
        List<Long> arrivals = new CopyOnWriteArrayList<>();
        Relay relay = relay(request -> {
            arrivals.add(System.nanoTime());
            return fates.entrySet().stream()
                    .filter(planned -> request.endsWith(planned.getKey())
                            && !planned.getValue().isEmpty())
                    .findFirst()
                    .map(planned -> planned.getValue().remove())
                    .orElse(Fate.PASS);
        });

        String output = finish(bot.start("greedy", relay.url(), player.apiKey()));

        JsonNode game = onlyGameOf(player);
        assertThat(output).contains("with " + game.at("/seats/0/score") + " points");
        assertThat(origins(player, game)).containsOnly("submitted", "bot");
        assertThat(fates.values()).allMatch(Queue::isEmpty);
        assertThat(Duration.ofNanos(arrivals.get(1) - arrivals.get(0))).isGreaterThan(Duration.ofSeconds(1));
    }

    @ParameterizedTest
    @EnumSource
    void aBotTakesUpAnInvitationAndPlaysWellAfterMissingATurn(Bot bot) throws Exception {
        Client referee = Client.register(service);
        Client player = Client.register(service);
        String game =
                referee.createGame("""
                {"type": "mining", "seed": "examples", "mining": {"rules": {"turnSeconds": 0}},
                 "seats": [{"bot": "idle"}, {"player": %s}]}""".formatted(player.get("/v1/players/me").get("id")));
        Relay relay = relay(request -> {
            if (request.endsWith("/turns/1/programs/1")) {
                referee.post(game + "/advance", "{}");
            }
            return Fate.PASS;
        });

        try (var running = bot.start("inbox", relay.url(), player.apiKey())) {
            await().atMost(PATIENCE)
                    .untilAsserted(() -> assertThat(player.get(game).has("result"))
                            .as(running.output())
                            .isTrue());
        }

        assertThat(player.get(game + "/turns/1").at("/seats/1/origin").asText()).isEqualTo("none");
        assertThat(player.get(game).at("/seats/1/score").asInt()).isGreaterThanOrEqualTo(50);
    }

    @Test
    void theTwoBotsFinishARatedGameThoughTheServiceIsKilledInItsSecondTurn() throws Exception {
        Client first = Client.register(service);
        Client second = Client.register(service);
        CountDownLatch secondTurn = new CountDownLatch(1);
        CountDownLatch killed = new CountDownLatch(1);
        // Seat 0 has submitted and waits in a long poll, or is about to, while seat 1 is held back here.
        Relay relay = relay(request -> {
            if (request.endsWith("/turns/2/programs/1")) {
                secondTurn.countDown();
                killed.await();
            }
            return Fate.PASS;
        });
        var python = Bot.PYTHON.start("rated", relay.url(), first.apiKey());
        var javascript = Bot.JAVASCRIPT.start("rated", relay.url(), second.apiKey());

        assertThat(secondTurn.await(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
        service.kill();
        killed.countDown();
        service = launch.startReady();

        assertThat(List.of(finish(python), finish(javascript))).allMatch(output -> output.contains("trying again"));
        JsonNode game = onlyGameOf(first);
        assertThat(onlyGameOf(second).get("id")).isEqualTo(game.get("id"));
        assertThat(game.at("/result/reason").asText()).isIn("point_limit", "turn_limit");
        assertThat(origins(first, game)).hasSizeGreaterThan(4).endsWith("submitted", "submitted");
    }

    @ParameterizedTest
    @EnumSource
    void aBotRegistersItselfAndStopsAtARefusalWithItsCause(Bot bot) throws Exception {
        var refused = bot.start("gready", service.baseUrl(), "");

        assertThat(refused.awaitExit()).isEqualTo(1);
        assertThat(refused.output()).startsWith("422 ").contains("greedy").hasLineCount(1);
    }

    @Test
    void theTutorialsBotImprovesAtEachStep() throws Exception {
        String code = String.join(
                "\n\n",
                CodeBlocks.of("docs/first-bot.md", "python", service.baseUrl().getPort()));
        Files.writeString(SANDBOX.root().resolve("bot.py"), code);

        String output = finish(SANDBOX.launch(List.of("python3", "bot.py")).start());

        assertThat(number("The circler got", output)).isLessThan(number("and its opponent", output));
        assertThat(number("Looking gains", output)).isPositive();
        assertThat(output)
                .containsPattern("(?s)\\n%d Digger .*\\n\\d+ idle ".formatted((int) number("Your rank is", output)));
        assertThat(number("straight_on scored", output)).isLessThan(number("and greedy", output));
        assertThat(number("look_ahead scored", output)).isGreaterThan(number("straight_on scored", output));
        assertThat(number("Teleporting gains", output)).isPositive();
    }

    private static Relay relay(Relay.Judge judge) throws IOException {
        return SANDBOX.closeAfterwards(new Relay(service.baseUrl(), judge));
    }

    private static String finish(ServiceProcess program) {
        assertThat(program.awaitExit()).as(program.output()).isZero();
        return program.output();
    }

    private static JsonNode onlyGameOf(Client player) throws Exception {
        JsonNode games = player.get("/v1/games?player=me").get("items");
        assertThat(games).hasSize(1);
        assertThat(games.at("/0/status").asText()).isEqualTo("finished");
        return games.get(0);
    }

    private static List<String> origins(Client player, JsonNode game) throws Exception {
        return player.get("/v1/games/" + game.get("id").asText() + "/turns").findValuesAsText("origin");
    }

    private static double number(String after, String output) {
        var found = Pattern.compile(after + " (-?[0-9.]+)").matcher(output);
        assertThat(found.find()).as(output).isTrue();
        return Double.parseDouble(found.group(1));
    }
}
