package dev.botyard.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.testing.EventStream;
import dev.botyard.testing.EventStream.Event;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A client that retries as docs/api.md says, and in no other way: the same request again after a lost answer
 * or a 503. It begins at its home instance and then takes them in turn.
 */
record RetryingClient(List<URI> instances, int home, String apiKey, Tally tally) {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final long RECONNECT_MILLIS = 50;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private interface Reader<T> {
        T read(HttpResponse<InputStream> answer) throws IOException;
    }

    /** A success, or the refusal that a request met in the end. */
    record Reply(String request, int status, JsonNode body) {
        boolean isSuccess() {
            return status < 300;
        }

        JsonNode success() {
            assertThat(isSuccess()).as("%s", this).isTrue();
            return body;
        }

        /** Whether this is a success rather than the only other answer allowed: that the turn has run. */
        boolean cameInTime() {
            if (!isSuccess()) {
                assertThat(body.path("code").asText()).as("%s", this).isIn("turn_closed", "game_finished");
            }
            return isSuccess();
        }
    }

    static RetryingClient register(List<URI> instances, int home, Tally tally) throws InterruptedException {
        Reply player = new RetryingClient(instances, home, null, tally).post("/v1/players", "{\"name\": \"Player\"}");
        return new RetryingClient(
                instances, home, player.success().get("apiKey").asText(), tally);
    }

    RetryingClient atOtherInstance() {
        return at(home + 1);
    }

    RetryingClient at(int instance) {
        return new RetryingClient(instances, instance, apiKey, tally);
    }

    Reply get(String path) throws InterruptedException {
        return send("GET", path, "", Map.of());
    }

    Reply put(String path, String json) throws InterruptedException {
        return send("PUT", path, json, Map.of());
    }

    Reply putSource(String path, String source) throws InterruptedException {
        return send("PUT", path, source, Map.of("Content-Type", "text/plain"));
    }

    Reply post(String path, String json) throws InterruptedException {
        return send("POST", path, json, Map.of());
    }

    Reply postOnce(String path, String json) throws InterruptedException {
        return send(
                "POST", path, json, Map.of("Idempotency-Key", UUID.randomUUID().toString()));
    }

    /** Every event of a game up to its end, over as many connections as that takes. */
    List<Event> follow(String game) throws InterruptedException, IOException {
        List<Event> events = new ArrayList<>();
        var request = HttpRequest.newBuilder();
        for (RetryingClient client = this; ; client = client.atOtherInstance()) {
            try (EventStream stream = client.retry(request.copy(), game + "/events?afterTurn=0", EventStream::new)) {
                for (Event event = stream.next(); event != null; event = stream.next()) {
                    events.add(event);
                    if (event.name().equals("end")) {
                        return events;
                    }
                    if (event.id() != null) {
                        request.setHeader("Last-Event-ID", event.id());
                    }
                }
                tally.add("streams resumed after they closed");
            } catch (UncheckedIOException broken) {
                tally.add("streams resumed after they broke");
            }
        }
    }

    private Reply send(String method, String path, String body, Map<String, String> headers)
            throws InterruptedException {
        var request = HttpRequest.newBuilder().method(method, BodyPublishers.ofString(body));
        headers.forEach(request::header);
        return retry(
                request,
                path,
                answer -> new Reply(method + " " + path, answer.statusCode(), JSON.readTree(answer.body())));
    }

    private <T> T retry(HttpRequest.Builder request, String path, Reader<T> reader) throws InterruptedException {
        request.timeout(PATIENCE);
        if (apiKey != null) {
            request.header("Authorization", "Bearer " + apiKey);
        }
        Instant giveUp = Instant.now().plus(PATIENCE);
        for (int instance = home; Instant.now().isBefore(giveUp); instance++) {
            request.uri(instances.get(instance % instances.size()).resolve(path));
            try {
                HttpResponse<InputStream> answer = HTTP.send(request.build(), BodyHandlers.ofInputStream());
                if (answer.statusCode() != 503) {
                    return reader.read(answer);
                }
                JsonNode problem = JSON.readTree(answer.body());
                tally.add("retries after a 503");
                long seconds = answer.headers()
                        .firstValueAsLong("Retry-After")
                        .orElseThrow(() -> new AssertionError("A 503 without Retry-After: " + problem));
                Thread.sleep(1000 * seconds);
            } catch (IOException lost) {
                tally.add("retries after no answer");
                Thread.sleep(RECONNECT_MILLIS);
            }
        }
        throw new AssertionError("No instance answered " + path + " in " + PATIENCE);
    }
}
