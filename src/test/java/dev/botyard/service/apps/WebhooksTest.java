package dev.botyard.service.apps;

import static dev.botyard.testing.User.OPERATOR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.Trees;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
@Timeout(90)
class WebhooksTest extends ApiTest {
    private static final String FAILED = "/v1/apps/me/failed-deliveries";
    private static final String OWN = " where app_id = (select id from player where public_id = ?::uuid) returning id";

    private record Post(String path, Headers headers, String body) {
        /** Worked out here from the specification, and not with the library that the server uses. */
        boolean isSignedWith(String secret) throws GeneralSecurityException {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(Base64.getDecoder().decode(secret.substring("whsec_".length())), "HmacSHA256"));
            String signed = id() + "." + headers.getFirst("webhook-timestamp") + "." + body;
            String wanted = "v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8)));
            return List.of(headers.getFirst("webhook-signature").split(" ")).contains(wanted);
        }

        String id() {
            return headers.getFirst("webhook-id");
        }
    }

    private final BlockingQueue<Post> posts = new LinkedBlockingQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<TestApp> apps = new ArrayList<>();
    private HttpServer receiver;
    private volatile int status = 204;

    @BeforeEach
    void listen() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        receiver.setExecutor(threads);
        receiver.createContext("/", this::receive);
        receiver.start();
    }

    /** The apps go first, so that nothing is ever posted to a port that is no longer this test's. */
    @AfterEach
    void stopListening() {
        apps.forEach(app -> OPERATOR.delete(app.path()).expect(204));
        threads.shutdownNow();
        receiver.stop(0);
    }

    @Test
    void theFeedsEventIsPostedAndSigned() throws Exception {
        TestApp app = appAt("/hooks");

        start(app, "Zoë");

        Post post = posts.take();
        Answer feed = app.feed();
        assertThat((Object) Trees.json(post.body())).isEqualTo(feed.at("/items/0"));
        assertThat(post.id()).isEqualTo(feed.text("/items/0/id"));
        assertThat(post.isSignedWith(app.secret())).isTrue();
        assertThat(Long.parseLong(post.headers().getFirst("webhook-timestamp")))
                .isCloseTo(Instant.now().getEpochSecond(), Offset.offset(120L));
    }

    @Test
    void anOldSecretSignsTooUntilItsOverlapIsOver() throws Exception {
        TestApp app = appAt("/hooks");
        String second = OPERATOR.post(app.path() + "/webhook-secret").text("/webhookSecret");
        start(app, "a");
        Post during = posts.take();
        String third = OPERATOR.post(app.path() + "/webhook-secret", "{overlapSeconds: 0}")
                .text("/webhookSecret");
        start(app, "b");
        Post after = posts.take();

        assertThat(List.of(during.isSignedWith(app.secret()), during.isSignedWith(second)))
                .containsOnly(true);
        assertThat(List.of(after.isSignedWith(second), after.isSignedWith(third)))
                .containsExactly(false, true);
    }

    @Test
    void aFailureIsListedAndTriedForADayAndCanThenBeSentAgain() throws InterruptedException {
        TestApp app = appAt("/hooks");
        status = 302;
        start(app, "a");
        String id = posts.take().id();

        List<Duration> pauses = new ArrayList<>();
        for (Answer failed = awaitFailure(app, 1);
                failed.text("/items/0/status").equals("retrying");
                failed = awaitFailure(app, pauses.size() + 1)) {
            pauses.add(Duration.between(failed.time("/items/0/lastAttemptAt"), failed.time("/items/0/nextAttemptAt")));
            database.value("update feed_event set deliver_at = now(), failure = null" + OWN, app.id());
        }

        assertThat(pauses).startsWith(Duration.ofSeconds(5)).isSorted();
        assertThat(pauses.stream().reduce(Duration.ZERO, Duration::plus))
                .isBetween(Duration.ofDays(1), Duration.ofDays(2));
        assertThat(posts)
                .hasSize(pauses.size())
                .allMatch(post -> post.id().equals(id) && post.path().equals("/hooks"));
        app.key()
                .get(FAILED)
                .has(
                        "{items: [{eventId: '%s', status: 'given_up', failure: 'The receiver answered 302. A redirect is not followed.'}]}",
                        id);
        appAt("/other").key().post("/v1/apps/me/events/" + id + "/resend").refused(404, "event_not_found");
        status = 200;
        app.key().post("/v1/apps/me/events/" + id + "/resend").expect(204);
        await().untilAsserted(() -> app.key().get(FAILED).has("{items: []}"));
    }

    @Test
    void aReceiverThatHangsHoldsUpNeitherOtherAppsNorAnEventOfItsOwnThatWorks() throws InterruptedException {
        TestApp dead = appAt("/hooks");
        TestApp choosy = appAt("/hooks");
        for (int game = 0; game < 40; game++) {
            start(dead, "hang");
        }
        start(choosy, "hang");

        start(choosy, "fine");

        assertThat(posts.take().body()).contains("fine");
        // The hanging attempt has not run out yet, so the other did not wait for it.
        choosy.key().get(FAILED).has("{items: []}");
        assertThat(awaitFailure(choosy, 1).text("/items/0/failure")).contains("within 10 seconds");
    }

    @Test
    void anEndlessAnswerIsNotRead() {
        TestApp app = appAt("/hooks");

        start(app, "endless");

        await().atMost(Duration.ofSeconds(30))
                .until(() -> database.value(
                                "select bool_and(deliver_at is null and failure is null and attempts = 1) from feed_event"
                                        + OWN.replace(" returning id", ""),
                                app.id())
                        .equals("t"));
    }

    private TestApp appAt(String path) {
        TestApp app = TestApp.create(
                ", webhookUrl: 'http://127.0.0.1:%d%s'", receiver.getAddress().getPort(), path);
        apps.add(app);
        return app;
    }

    private static void start(TestApp app, String label) {
        app.key().create("{type: 'escape', seats: [{bot: 'idle'}], metadata: {label: '%s'}}", label);
    }

    private static Answer awaitFailure(TestApp app, int attempts) {
        return await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> app.key().get(FAILED).ok(),
                        failed -> failed.tree().at("/items/0/attempts").asInt() >= attempts);
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (body.contains("\"hang\"")) {
                new CountDownLatch(1).await();
            }
            if (body.contains("\"endless\"")) {
                exchange.sendResponseHeaders(200, 0);
                while (!Thread.interrupted()) {
                    exchange.getResponseBody().write(new byte[8192]);
                }
            }
            posts.add(new Post(exchange.getRequestURI().getPath(), exchange.getRequestHeaders(), body));
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            exchange.sendResponseHeaders(status, -1);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }
}
