package dev.botyard.testing.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

/** One player's HTTP client. A call gives the body of a 2xx answer, and throws IOException when none comes. */
public record Client(URI baseUrl, String apiKey) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper();

    public static Client anonymous(ServiceProcess service) {
        return new Client(service.baseUrl(), null);
    }

    public static Client register(ServiceProcess service) throws IOException, InterruptedException {
        JsonNode player = anonymous(service).post("/v1/players", "{\"name\": \"Player\"}");
        return new Client(service.baseUrl(), player.get("apiKey").asText());
    }

    /** The same player at a service that has started anew. */
    public Client at(ServiceProcess service) {
        return new Client(service.baseUrl(), apiKey);
    }

    /** Gives the new game's path. */
    public String createGame(String request) throws IOException, InterruptedException {
        return "/v1/games/" + post("/v1/games", request).get("id").asText();
    }

    public JsonNode get(String path) throws IOException, InterruptedException {
        return send(request(path).GET());
    }

    public JsonNode post(String path, String json) throws IOException, InterruptedException {
        return send(request(path).header("Content-Type", "application/json").POST(BodyPublishers.ofString(json)));
    }

    public JsonNode put(String path, String json) throws IOException, InterruptedException {
        return send(request(path).header("Content-Type", "application/json").PUT(BodyPublishers.ofString(json)));
    }

    /** The whole answer, whatever its status. */
    public HttpResponse<String> ask(String path) throws IOException, InterruptedException {
        return HTTP.send(request(path).build(), BodyHandlers.ofString());
    }

    /** As {@link #ask}, for a request with a body. */
    public HttpResponse<String> exchange(String method, String path, String json)
            throws IOException, InterruptedException {
        var request =
                request(path).header("Content-Type", "application/json").method(method, BodyPublishers.ofString(json));
        return HTTP.send(request.build(), BodyHandlers.ofString());
    }

    private HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(baseUrl.resolve(path)).timeout(Duration.ofSeconds(90));
        return apiKey == null ? request : request.header("Authorization", "Bearer " + apiKey);
    }

    private static JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        var response = HTTP.send(request.build(), BodyHandlers.ofString());
        assertThat(response.statusCode())
                .as("%s: %s", response.request(), response.body())
                .isBetween(200, 299);
        return JSON.readTree(response.body());
    }
}
