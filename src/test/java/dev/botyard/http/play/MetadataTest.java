package dev.botyard.http.play;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.EventStream;
import dev.botyard.testing.TestGame;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
@Timeout(60)
class MetadataTest extends ApiTest {
    @TestHTTPResource
    URI root;

    @Test
    void onlyTheCreatorSeesIt() throws IOException {
        TestGame game = host.create(
                "{type: 'escape', seats: [{player: '%s'}], metadata: {room: 'seven', gone: null}}", guest.id());
        URI events = root.resolve(game.path() + "/events");

        try (EventStream own = new EventStream(events, host.headers());
                EventStream other = new EventStream(events, Map.of())) {
            own.next();
            other.next();
            game.join(guest).lacks("/metadata");
            assertThat(own.next().data().at("/metadata/room").asText()).isEqualTo("seven");
            assertThat(other.next().data().has("metadata")).isFalse();
        }

        game.seenBy(host).is("/metadata", "{room: 'seven'}");
        game.resign(guest).ok();
        for (String path : List.of(game.path(), "/v1/games?player=" + guest.id(), game.path() + "/replay")) {
            assertThat(guest.get(path).ok().body()).contains(game.id()).doesNotContain("seven");
        }
    }

    @Test
    void theCreatorFiltersByIt() {
        String first = host.create("{type: 'escape', metadata: {room: 'a:1', day: 'mon'}}")
                .id();
        String second = host.create("{type: 'mining', metadata: {room: 'a:1', day: 'tue'}}")
                .id();
        host.create("{type: 'escape', metadata: {room: 'a'}}");

        assertThat(host.items("/v1/games?limit=1&metadata=room:a:1"))
                .extracting(game -> game.get("id").asText())
                .containsExactly(second, first);
        host.get("/v1/games?metadata=room:a:1&metadata=day:mon&player=me")
                .has("{items: [{id: '%s', metadata: {day: 'mon'}}]}", first);
        host.get("/v1/games?metadata=room:a:1&type=mining").has("{items: [{id: '%s'}]}", second);
        guest.get("/v1/games?metadata=room:a:1").has("{items: []}");
        ANYONE.get("/v1/games?metadata=room:a:1").refused(401, "key_required");
        host.get("/v1/games?metadata=room").expect(422);
    }

    @Test
    void itIsAtMostSixteenShortTexts() {
        String longest = IntStream.range(10, 26)
                .mapToObj(key -> "'" + "🤖".repeat(38) + key + "': '" + "🤖".repeat(500) + "'")
                .collect(Collectors.joining(", "));

        assertThat(host.create("{type: 'escape', metadata: {%s}}", longest)
                        .seenBy(host)
                        .at("/metadata"))
                .hasSize(16);

        host.post("/v1/games", "{type: 'escape', metadata: {%s, more: 'x'}}", longest)
                .invalidAt("/metadata");
        host.post("/v1/games", "{type: 'escape', metadata: {room: '%s'}}", "x".repeat(501))
                .invalidAt("/metadata/room");
        host.post("/v1/games", "{type: 'escape', metadata: {room: 7}}").invalidAt("/metadata/room");
        host.post("/v1/games", "{type: 'escape', metadata: {'a:b': 'c'}}").invalidAt("/metadata/a:b");
    }
}
