package dev.botyard.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.releases.Exchange.Phase;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Where scenes fill a release's database, and name the requests that later releases must answer alike. */
final class Stage {
    private record Planned(Request request, int status) {}

    private final URI service;
    private final List<Request> reads = new ArrayList<>();
    private final List<Planned> moves = new ArrayList<>();
    private final Map<String, String> replays = new TreeMap<>();

    Stage(URI service) {
        this.service = service;
    }

    /** Sent at once, so that the dump holds its effect. */
    JsonNode now(Request request) throws IOException, InterruptedException {
        Exchange exchange = request.sendTo(service, Phase.READ);
        assertThat(exchange.status()).as("%s", exchange).isBetween(200, 299);
        return exchange.answer();
    }

    /** Gives the new player's key. */
    String register(String name) throws IOException, InterruptedException {
        String key = now(Request.post(null, "/v1/players", "{'name': '" + name + "'}"))
                .get("apiKey")
                .asText();
        keep(Request.get(key, "/v1/players/me"));
        return key;
    }

    /** Sent when the dump has been made. It must succeed and change nothing. */
    void keep(Request read) {
        reads.add(read);
    }

    /** Sent after all reads, in order. Its answer must follow from the dump: no new id or random seed. */
    void playOn(Request move, int status) {
        moves.add(new Planned(move, status));
    }

    void playOn(Request move) {
        playOn(move, 200);
    }

    /** Downloads a finished game's file now. Later releases must verify it. */
    void saveReplay(String name, String apiKey, String game) throws IOException, InterruptedException {
        Request download = Request.get(apiKey, game + "/replay");
        HttpResponse<String> file = download.sendTo(service);
        assertThat(file.statusCode()).as("%s", download).isEqualTo(200);
        replays.put(name, file.body());
        keep(download);
    }

    /** The files' texts by name. */
    Map<String, String> replays() {
        return replays;
    }

    /** Sends the reads and the moves to a service that has started anew on what was dumped. */
    List<Exchange> perform(URI restarted) throws IOException, InterruptedException {
        List<Exchange> exchanges = new ArrayList<>();
        for (Request read : reads) {
            Exchange exchange = read.sendTo(restarted, Phase.READ);
            assertThat(exchange.status()).as("%s", exchange).isBetween(200, 299);
            exchanges.add(exchange);
        }
        for (Planned move : moves) {
            Exchange exchange = move.request().sendTo(restarted, Phase.PLAY_ON);
            assertThat(exchange.status()).as("%s", exchange).isEqualTo(move.status());
            exchanges.add(exchange);
        }
        return exchanges;
    }
}
