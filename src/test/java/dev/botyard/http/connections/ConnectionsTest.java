package dev.botyard.http.connections;

import static dev.botyard.testing.CarelessClient.GET;
import static dev.botyard.testing.CarelessClient.HTTP2;
import static dev.botyard.testing.CarelessClient.LARGEST_TRACE;
import static dev.botyard.testing.CarelessClient.ends;
import static dev.botyard.testing.CarelessClient.http2Get;
import static dev.botyard.testing.CarelessClient.http2UnfinishedHead;
import static dev.botyard.testing.CarelessClient.post;
import static dev.botyard.testing.CarelessClient.readThrough;
import static dev.botyard.testing.CarelessClient.send;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.CarelessClient;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The tests' service gives a head 5 seconds, and a reader 3. */
@QuarkusTest
@Timeout(180)
class ConnectionsTest extends ApiTest {
    private static final String UPGRADE =
            GET + "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n\r\n";

    /** One test for all, so that their times run side by side. */
    @Test
    void whoeverStallsIsDroppedWhileThoseWhoWaitHoldOn() throws Exception {
        TestGame game = escape();
        String poll = game.path() + "?wait=60&afterVersion=" + game.version();
        try (CarelessClient client = new CarelessClient(RestAssured.port)) {
            Socket keptAlive = client.open(GET + "X-Padding: " + "x".repeat(19_000) + "\r\n\r\n");
            readThrough(keptAlive, "200 OK");
            Socket polling = client.open("GET " + poll + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
            Socket streaming = client.open("GET " + game.path() + "/events HTTP/1.1\r\nHost: localhost\r\n\r\n");
            Socket idleHttp2 = client.open(HTTP2);
            Socket pollingHttp2 = client.open(HTTP2 + http2Get(1, poll));
            Socket unread = client.open(post(host, "/v1/simulations", LARGEST_TRACE));
            readThrough(unread, "200 OK");
            Socket unreadFiles = client.open("GET /q/openapi HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100));

            Map<String, Socket> stalled = stallInEveryWay(client, poll);
            Socket dripping = client.open(GET + "X-Padding: ");
            await().atMost(Duration.ofSeconds(60)).until(() -> !send(dripping, "x"));
            for (var way : stalled.entrySet()) {
                assertThat(ends(way.getValue(), 30_000)).as(way.getKey()).isTrue();
            }
            // Reading would revive these two, so only a write can tell.
            await().atMost(Duration.ofSeconds(60)).until(() -> !send(unread, GET + "\r\n"));
            await().atMost(Duration.ofSeconds(60)).until(() -> !send(unreadFiles, GET + "\r\n"));

            assertThat(ends(idleHttp2, 100)).isFalse();
            assertThat(ends(pollingHttp2, 100)).isFalse();
            send(keptAlive, GET + "\r\n");
            assertThat(readThrough(keptAlive, "200 OK")).endsWith("HTTP/1.1 200 OK");
            game.resign(host).ok();
            assertThat(readThrough(polling, "finished")).startsWith("HTTP/1.1 200 OK");
            assertThat(readThrough(streaming, "event: end")).contains("heartbeat");
        }
    }

    private static Map<String, Socket> stallInEveryWay(CarelessClient client, String poll) throws IOException {
        Map<String, Socket> ways = new LinkedHashMap<>();
        ways.put("silent", client.open(""));
        ways.put("after one byte", client.open("G"));
        ways.put("in the first head", client.open(GET));
        Socket second = client.open(GET + "\r\n");
        readThrough(second, "200 OK");
        send(second, GET);
        ways.put("in the second head", second);
        ways.put("in a pipelined head", client.open(GET + "\r\n" + GET + "X-Padding: " + "x".repeat(19_000)));
        ways.put("in the HTTP/2 preface", client.open("PRI * HTTP/2.0"));
        ways.put("in a head beside a long poll", client.open(HTTP2 + http2Get(1, poll) + http2UnfinishedHead(3, 2)));
        Socket upgraded = client.open(UPGRADE);
        readThrough(upgraded, "\r\n\r\n");
        send(upgraded, HTTP2 + http2UnfinishedHead(3, 2));
        ways.put("in a head after an upgrade", upgraded);
        ways.put("granting no window", client.open(HTTP2 + http2Get(1, "/v1/limits")));
        return ways;
    }

    @Test
    void pipelinedRequestsAreAnsweredUpToALimit() throws IOException {
        TestGame game = escape();
        String poll = "GET " + game.path() + "?wait=60&afterVersion=99 HTTP/1.1\r\nHost: localhost\r\n\r\n";
        try (CarelessClient client = new CarelessClient(RestAssured.port)) {
            Socket pipelining = client.open("");
            for (int round = 0; round < 2; round++) {
                send(pipelining, (GET + "\r\n").repeat(100));
                for (int answer = 0; answer < 100; answer++) {
                    readThrough(pipelining, "HTTP/1.1 200 OK");
                }
            }

            assertThat(ends(client.open(poll + (GET + "\r\n").repeat(128)), 30_000))
                    .isTrue();
        }
    }

    @Test
    void theLargestAnswerArrivesWholeInBothVersions() throws Exception {
        byte[] expected =
                host.send("POST", "/v1/simulations", LARGEST_TRACE).ok().body().getBytes(UTF_8);
        HttpClient client = HttpClient.newHttpClient();
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create("http://localhost:" + RestAssured.port + "/v1/simulations"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(LARGEST_TRACE));
        host.headers().forEach(request::header);

        var answer = client.send(request.build(), BodyHandlers.ofByteArray());

        assertThat(answer.version()).isEqualTo(HttpClient.Version.HTTP_2);
        assertThat(answer.headers().firstValue("Content-Length")).contains("" + expected.length);
        assertThat(answer.headers().firstValue("Cache-Control")).contains("private");
        assertThat(answer.body()).isEqualTo(expected);
    }
}
