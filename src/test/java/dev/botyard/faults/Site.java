package dev.botyard.faults;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The back end of an app. It makes players, and follows its feed all through the run, on each instance in turn. */
final class Site implements AutoCloseable {
    private static final String PLAYERS = "/v1/apps/me/players/";

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final RetryingClient app;
    private final Future<List<JsonNode>> feed;
    private volatile boolean gamesAreOver;

    Site(List<URI> instances, Receiver receiver, Tally tally) throws InterruptedException {
        RetryingClient operator = new RetryingClient(instances, 0, Cluster.OPERATOR_KEY, tally);
        JsonNode made = operator.post("/v1/apps", "{\"name\": \"Site\", \"webhookUrl\": \"" + receiver.url() + "\"}")
                .success();
        app = new RetryingClient(instances, 0, made.get("apiKey").asText(), tally);
        feed = thread.submit(this::follow);
    }

    /** Two new players, the first of whom creates their games. */
    Pair pair(int home) throws InterruptedException {
        return Pair.of(player("first-" + home, home), player("second-" + home, home + 1));
    }

    /** Two new players whose games the app creates. */
    Pair hostedPair(int home) throws InterruptedException {
        List<RetryingClient> players = pair(home).players();
        String first = players.get(0).get("/v1/players/me").success().get("id").asText();
        return new Pair(players, app.at(home), first);
    }

    /** Every event that following the cursor has given. Call it when the last game has ended. */
    List<JsonNode> readToTheEnd() throws Exception {
        gamesAreOver = true;
        return feed.get(RetryingClient.PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private RetryingClient player(String externalId, int home) throws InterruptedException {
        app.put(PLAYERS + externalId, "{\"name\": \"User\"}").success();
        JsonNode issued = app.post(PLAYERS + externalId + "/tokens", "{\"expiresInSeconds\": 86400}")
                .success();
        return new RetryingClient(app.instances(), home, issued.get("token").asText(), app.tally());
    }

    private List<JsonNode> follow() throws InterruptedException {
        List<JsonNode> events = new ArrayList<>();
        String cursor = "";
        for (RetryingClient reader = app; ; reader = reader.atOtherInstance()) {
            // Before the request, so that an empty page is known to come after the last ending.
            boolean draining = gamesAreOver;
            JsonNode page = reader.get("/v1/feed?limit=5&wait=%d&cursor=%s".formatted(draining ? 0 : 1, cursor))
                    .success();
            if (draining && page.get("items").isEmpty()) {
                return events;
            }
            page.get("items").forEach(events::add);
            cursor = page.get("nextCursor").asText();
        }
    }
}
