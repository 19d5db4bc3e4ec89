package dev.botyard.http.admission;

import static dev.botyard.testing.CarelessClient.GET;
import static dev.botyard.testing.CarelessClient.HTTP2;
import static dev.botyard.testing.CarelessClient.LARGEST_TRACE;
import static dev.botyard.testing.Trees.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.CarelessClient;
import dev.botyard.testing.OwnServiceTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import dev.botyard.testing.Wire;
import dev.botyard.testing.process.Sandbox;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Floods of the largest legal requests, under the default limits. The service exits if it runs out of its 256 MiB. */
@EnabledOnOs(OS.LINUX)
class SmallHeapIT extends OwnServiceTest {
    private static final int WAITERS = 20;
    private static final byte[] NO_BODY = {};

    /** The largest floor, nearly all heaps. */
    private static final String FULL_FLOOR =
            "rules: {width: 200, height: 200, robotsPerLevel: 0}, player: {x: 0, y: 0}, stairs: {x: 9, y: 0}, heaps: [%s]"
                    .formatted(IntStream.range(200, 200 * 200)
                            .mapToObj(cell -> "{x: %d, y: %d}".formatted(cell % 200, cell / 200))
                            .collect(joining(",")));

    /** Nearly the longest source, which uses nearly all operations of each turn until the game has none left. */
    private static final String COSTLIEST =
            "if 0 { " + "a = a + 1 ".repeat(6400) + "} for i = 0; i < 100000; i = i + 1 { b = i }";

    private final int metricsPort;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    SmallHeapIT() throws IOException {
        metricsPort = Sandbox.freePort();
    }

    @Override
    protected Map<String, String> settings() {
        return Map.of(
                "JAVA_TOOL_OPTIONS", "-Xmx256m -XX:+ExitOnOutOfMemoryError",
                "BOTYARD_GAMES_MAX_WAITERS", "" + WAITERS,
                "BOTYARD_METRICS_PORT", "" + metricsPort);
    }

    @Test
    void unreadAnswersLeaveABystanderServed() throws IOException {
        try (CarelessClient client = new CarelessClient(service.baseUrl().getPort())) {
            List<Socket> unread = new ArrayList<>();
            for (int simulation = 0; simulation < 130; simulation++) {
                unread.add(client.open(CarelessClient.post(stranger, "/v1/simulations", LARGEST_TRACE)));
            }
            List<String> statuses = new ArrayList<>();
            for (Socket socket : unread) {
                statuses.add(CarelessClient.readThrough(socket, "\r\n").split(" ", -1)[1]);
            }

            assertThat(statuses).containsOnly("200", "503");
            assertABystanderIsServed();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFloodOfStalledConnectionsLeavesABystanderServed(Stall stall) throws IOException {
        TestGame game = duel();
        var poll = send(guest, "GET", game.path() + "?wait=60&afterVersion=" + game.version(), NO_BODY);
        int port = stall == Stall.ON_THE_METRICS_PORT
                ? metricsPort
                : service.baseUrl().getPort();
        try (CarelessClient client = new CarelessClient(port)) {
            List<Socket> sockets = new ArrayList<>();
            for (int number = 0; number < stall.connections; number++) {
                sockets.add(client.open(stall.text.apply(number)));
            }

            assertABystanderIsServed();
            game.resign(host).ok();
            assertThat(poll.join()).isEqualTo(200);
            // Sooner than any time limit, so it was dropped for its room.
            assertThat(CarelessClient.ends(sockets.get(0), 5000)).isTrue();
        }
    }

    enum Stall {
        IN_THE_HEADERS(4000, number -> padded(110_000 - number % 92 * 1000)),
        IN_MANY_SHORT_HEADERS(200, number -> GET + "a:b\r\n".repeat(20_000)),
        IN_THE_SECOND_REQUEST(300, number -> GET + "\r\n" + padded(110_000)),
        AFTER_A_REFUSED_HEAD(300, number -> padded(110_000) + "\r\n\r\n"),
        ON_THE_METRICS_PORT(2000, number -> padded(8000)),
        IN_HTTP2_HEADERS(300, number -> HTTP2 + CarelessClient.http2UnfinishedHead(1, 7)),
        WITH_NO_HTTP2_WINDOW(
                2,
                number -> IntStream.range(0, 2000)
                        .mapToObj(stream -> CarelessClient.http2Get(2 * stream + 1, "/q/openapi"))
                        .collect(joining("", HTTP2, ""))),
        WITH_PIPELINED_FILES_UNREAD(20, number -> "GET /q/openapi HTTP/1.1\r\nHost: x\r\n\r\n".repeat(100));

        private final int connections;

        @SuppressWarnings("ImmutableEnumChecker") // These functions have no state.
        private final IntFunction<String> text;

        Stall(int connections, IntFunction<String> text) {
            this.connections = connections;
            this.text = text;
        }

        private static String padded(int bytes) {
            return GET + "X-Padding: " + "x".repeat(bytes);
        }
    }

    private void assertABystanderIsServed() {
        escape().move(host.with("X-Padding", "x".repeat(19_000)), 1, "east").ok();
        assertThat(send(host, "POST", "/v1/simulations", LARGEST_TRACE.getBytes(UTF_8))
                        .join())
                .isEqualTo(200);
        assertThat(service.output()).doesNotContain("OutOfMemoryError:", "OutOfDirectMemoryError", " ERROR ");
    }

    @Test
    void inputOverAStatedLimitIsRefusedWithoutWaitingForTheRest() {
        Wire.send(host, "POST", "/v1/games", "", "Content-Length: 4194305").refused(413, "body_too_large");
        host.send("POST", "/v1/games", "[".repeat(4_000_000)).refused(400, "malformed_json");
        host.post("/v1/games", "{type: 'escape', escape: {rules: {width: 2000000000, height: 2000000000}}}")
                .invalidAt("/escape/rules/width");
        host.post(
                        "/v1/games",
                        "{type: 'mining', mining: {board: [%s]}}",
                        ("'" + ".".repeat(1900) + "',").repeat(1900) + "''")
                .expect(422);
    }

    @Test
    void oneWaiterTooManyIsRefusedWhileTheOthersWaitOn() {
        TestGame game = duel();
        String wait = game.path() + "?wait=60&afterVersion=" + game.version();
        List<CompletableFuture<Integer>> waiters = Stream.generate(() -> send(host, "GET", wait, NO_BODY))
                .limit(WAITERS + 1)
                .toList();

        assertThat(CompletableFuture.anyOf(waiters.toArray(CompletableFuture[]::new))
                        .join())
                .isEqualTo(503);

        game.resign(host).ok();
        assertThat(waiters.stream().map(CompletableFuture::join))
                .containsOnlyOnce(503)
                .containsOnly(200, 503);
    }

    @Test
    void manyOfTheLargestBodiesAtOnce() {
        // One wide letter doubles the size of the decoded text, and each variable becomes several objects.
        String variables = IntStream.range(0, 240_000)
                .mapToObj("\"v%08d\":1000"::formatted)
                .collect(joining(","));
        byte[] body =
                ("{\"type\":\"escape\",\"seed\":\"掘\",\"escape\":{\"variables\":{" + variables + "}}}").getBytes(UTF_8);
        assertThat(body.length).isBetween(4_000_000, 4 * 1024 * 1024);

        flood(422, player -> send(player, "POST", "/v1/games", body));
    }

    @Test
    void manyOfTheLargestBoardsTracesAndPagesAtOnce() {
        byte[] creation = bytes("{type: 'escape', seed: 's', escape: {%s}}", FULL_FLOOR);
        assertThat(send(host, "POST", "/v1/games", creation).join()).isEqualTo(201);
        TestGame game = new TestGame(host.get("/v1/games?player=me").text("/items/0/id"));
        assertThat(send(host, "POST", game.path() + "/advance", bytes("{count: 5}"))
                        .join())
                .isEqualTo(200);
        byte[] trace = bytes(
                "{type: 'escape', seed: 's', count: 10, trace: true, programs: [{move: 'stay'}], escape: {%s}}",
                FULL_FLOOR);

        flood(200, player -> send(player, "GET", game.path(), NO_BODY));
        flood(200, player -> send(player, "GET", game.path() + "?wait=0", NO_BODY));
        flood(200, player -> send(player, "GET", game.path() + "?wait=60&afterVersion=0", NO_BODY));
        flood(200, player -> send(player, "GET", game.path() + "/turns", NO_BODY));
        flood(200, player -> send(player, "POST", "/v1/simulations", trace));

        assertThat(send(host, "POST", game.path() + "/resign", NO_BODY).join()).isEqualTo(200);
        AtomicInteger streams = new AtomicInteger();
        flood(
                200,
                player -> send(
                        player, "GET", game.path() + "/events?afterTurn=" + streams.incrementAndGet() % 5, NO_BODY));
    }

    /** A machine that is busy with other work can spoil a round, while a fault of ours would spoil them all. */
    @Test
    void theCostliestScriptsAsFastAsAllowedDelayNoDeadlineByASecond() throws Exception {
        String simulation = "{type: 'escape', seed: 's', count: 300, programs: [{source: '%s'}], escape: {%s}}";
        assertThat(stranger.post("/v1/simulations", simulation, COSTLIEST, EMPTY_FLOOR)
                        .number("/escape/operationsUsed"))
                .isGreaterThan(19_000_000);
        byte[] run = bytes(simulation, COSTLIEST, EMPTY_FLOOR);
        byte[] script = bytes("{source: '%s'}", COSTLIEST);
        String draft = stranger.create("{type: 'escape', seed: 's'}").draftPath(1, 0);
        AtomicBoolean flooding = new AtomicBoolean(true);
        AtomicInteger served = new AtomicInteger();
        List<CompletableFuture<Void>> senders = new ArrayList<>();
        for (int sender = 0; sender < 16; sender++) {
            senders.add(repeat(flooding, served, "POST", "/v1/simulations", run));
            senders.add(repeat(flooding, served, "PUT", draft, script));
        }

        double lag = Double.MAX_VALUE;
        try {
            for (int round = 0; round < 3 && lag >= 1; round++) {
                lag = longestLagOfTenDuels();
            }
        } finally {
            flooding.set(false);
            senders.forEach(CompletableFuture::join);
        }

        System.out.printf("Longest lag: %.3f s, beside %d of the costliest requests%n", lag, served.get());
        assertThat(served).hasValueGreaterThan(senders.size());
        assertThat(lag).isBetween(0.0, 0.999);
    }

    private double longestLagOfTenDuels() throws Exception {
        List<TestGame> games = Stream.generate(
                        () -> mining("{player: 'me'}, {bot: 'greedy'}", "turnSeconds: 2, turnLimit: 1"))
                .limit(10)
                .toList();
        // Any request for an overdue game might run its turn, so only the database is asked.
        String these = " from game where public_id in ('%s')"
                .formatted(games.stream().map(TestGame::id).collect(joining("', '")));
        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(500))
                .until(() -> postgres.query("select count(finished_at)" + these).equals("10"));
        return Double.parseDouble(
                postgres.query("select extract(epoch from max(finished_at - started_at)) - 2" + these));
    }

    private CompletableFuture<Void> repeat(
            AtomicBoolean flooding, AtomicInteger served, String method, String path, byte[] body) {
        return send(stranger, method, path, body).thenCompose(status -> {
            assertThat(status).isIn(200, 429, 503);
            served.addAndGet(status == 200 ? 1 : 0);
            return flooding.get()
                    ? repeat(flooding, served, method, path, body)
                    : CompletableFuture.completedFuture(null);
        });
    }

    /** Each request is served or told to come back, and afterwards all the room is there again. */
    private void flood(int served, Function<User, CompletableFuture<Integer>> request) {
        List<User> players =
                Stream.generate(() -> User.register("Flood")).limit(8).toList();
        players.forEach(player -> player.get("/v1/players/me").ok());

        List<CompletableFuture<Integer>> answers = IntStream.range(0, 64)
                .mapToObj(number -> request.apply(players.get(number % players.size())))
                .toList();

        assertThat(answers.stream().map(CompletableFuture::join)).isSubsetOf(served, 503);
        assertThat(request.apply(players.get(0)).join()).isEqualTo(served);
        assertThat(service.output()).doesNotContain("java.lang.OutOfMemoryError");
    }

    /** Not through {@link User}: checking answers of this size against the contract would take minutes. */
    private CompletableFuture<Integer> send(User player, String method, String path, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(service.baseUrl().resolve(path))
                .timeout(Duration.ofSeconds(120))
                .method(method, BodyPublishers.ofByteArray(body));
        player.headers().forEach(request::header);
        return client.sendAsync(request.build(), BodyHandlers.discarding()).thenApply(HttpResponse::statusCode);
    }

    private static byte[] bytes(String template, Object... values) {
        return json(template, values).toString().getBytes(UTF_8);
    }
}
