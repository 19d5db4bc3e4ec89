package dev.botyard.releases;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

/** A request that can be kept in a file. The key is null for a spectator. */
record Request(String method, String path, String apiKey, String idempotencyKey, String body) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static Request get(String apiKey, String path) {
        return new Request("GET", path, apiKey, null, "");
    }

    /** The body is JSON with single quotes. */
    static Request post(String apiKey, String path, String body) {
        return new Request("POST", path, apiKey, null, body.replace('\'', '"'));
    }

    static Request put(String apiKey, String path, String body) {
        return new Request("PUT", path, apiKey, null, body.replace('\'', '"'));
    }

    static Request delete(String apiKey, String path) {
        return new Request("DELETE", path, apiKey, null, "");
    }

    Request once(String key) {
        return new Request(method, path, apiKey, key, body);
    }

    Exchange sendTo(URI service, Exchange.Phase phase) throws IOException, InterruptedException {
        HttpResponse<String> answer = sendTo(service);
        // A file keeps the lack of a body as null.
        JsonNode json = answer.body().isEmpty() ? NullNode.getInstance() : new ObjectMapper().readTree(answer.body());
        return new Exchange(phase, this, answer.statusCode(), json);
    }

    private boolean isRosterFile() {
        return path.contains("/roster") && !body.startsWith("{");
    }

    HttpResponse<String> sendTo(URI service) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(service.resolve(path))
                .method(method, BodyPublishers.ofString(body))
                .header("Content-Type", isRosterFile() ? "text/csv" : "application/json")
                .timeout(Duration.ofSeconds(90));
        if (apiKey != null) {
            request.header("Authorization", "Bearer " + apiKey);
        }
        if (idempotencyKey != null) {
            request.header("Idempotency-Key", idempotencyKey);
        }
        return HTTP.send(request.build(), BodyHandlers.ofString());
    }
}
