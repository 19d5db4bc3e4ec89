package dev.botyard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads Server-Sent Events as they come. A test that uses it needs a timeout, since heartbeats keep it waiting. */
public final class EventStream implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    public record Event(String name, String id, JsonNode data) {
        /** Its name, and its id if it has one. */
        @Override
        public String toString() {
            return id == null ? name : name + " " + id;
        }
    }

    private final HttpResponse<InputStream> response;
    private final BufferedReader lines;

    public EventStream(URI url, Map<String, String> headers) {
        this(url, headers, HttpClient.Version.HTTP_1_1);
    }

    public EventStream(URI url, Map<String, String> headers, HttpClient.Version version) {
        this(ask(url, headers, version));
    }

    public EventStream(HttpResponse<InputStream> response) {
        this.response = response;
        lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8));
        assertThat(response.statusCode()).isEqualTo(200);
    }

    private static HttpResponse<InputStream> ask(URI url, Map<String, String> headers, HttpClient.Version version) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(url).version(version).header("Accept", "text/event-stream");
        headers.forEach(request::header);
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofInputStream())
                .join();
    }

    public String header(String name) {
        return String.join(", ", response.headers().allValues(name));
    }

    /** Null once the server has closed the stream. */
    public String line() {
        try {
            return lines.readLine();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Null once the server has closed the stream. */
    public Event next() {
        Map<String, String> fields = new HashMap<>();
        for (String line = line(); line != null; line = line()) {
            if (!line.isEmpty()) {
                String[] field = line.split(": ", 2);
                fields.put(field[0], field[1]);
            } else if (fields.containsKey("data")) {
                return new Event(fields.get("event"), fields.get("id"), Trees.json(fields.get("data")));
            }
        }
        return null;
    }

    /** Everything until the server closes the stream. */
    public List<Event> rest() {
        List<Event> events = new ArrayList<>();
        for (Event event = next(); event != null; event = next()) {
            events.add(event);
        }
        return events;
    }

    @Override
    public void close() throws IOException {
        response.body().close();
    }
}
