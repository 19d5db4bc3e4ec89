package dev.botyard.http.connections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Contract;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** The JDK's own client, and many a gateway, speaks HTTP/2 unless told not to. */
@QuarkusTest
class Http2Test extends ApiTest {
    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void aGameIsPlayedFromTheRequestThatUpgradesTheConnection() {
        TestGame game = escape();
        send("PUT", game.programPath(1, 0), BodyPublishers.ofString("{\"move\": \"east\"}"))
                .has("{turn: 2}");
        send("POST", game.path() + "/advance", BodyPublishers.noBody()).has("{turn: 3}");
        send("POST", game.path() + "/advance", BodyPublishers.ofString(" ".repeat(1_000_000) + "{\"count\": 2}"))
                .has("{turn: 5}");
        send("GET", game.path() + "?afterVersion=0&wait=1", BodyPublishers.noBody())
                .has("{escape: {player: {x: 2}}}");
    }

    @Test
    void refusalsAreProblemDocumentsAndTheConnectionGoesOn() {
        byte[] tooLarge = new byte[5_000_000];
        send("GET", "/nowhere", BodyPublishers.noBody()).refused(404, "route_not_found");
        send("GET", "/v1/games?x=" + "x".repeat(9000), BodyPublishers.noBody()).refused(414, "url_too_long");
        send("POST", "/v1/games", BodyPublishers.ofByteArray(tooLarge)).refused(413, "body_too_large");
        send("POST", "/v1/games", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooLarge)))
                .refused(413, "body_too_large");
        send("GET", "/v1/players/me", BodyPublishers.noBody()).has("{name: 'Host'}");
    }

    private Answer send(String method, String target, BodyPublisher body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(RestAssured.baseURI + ":" + RestAssured.port + target))
                .method(method, body);
        host.headers().forEach(request::header);
        HttpResponse<String> response = client.sendAsync(request.build(), BodyHandlers.ofString())
                .orTimeout(30, TimeUnit.SECONDS)
                .join();
        assertThat(response.version()).isEqualTo(HttpClient.Version.HTTP_2);
        Map<String, String> headers = new HashMap<>();
        response.headers().map().forEach((name, values) -> headers.put(name, String.join(", ", values)));
        return Contract.checked(method, target, new Answer(response.statusCode(), headers, response.body()));
    }
}
