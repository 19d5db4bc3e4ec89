package dev.botyard.testing;

import static dev.botyard.testing.User.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** The routes of one contest. */
public record TestContest(User organiser, String id, String code) {
    public static TestContest create(User organiser, String members, Object... values) {
        Answer created = organiser
                .post("/v1/contests", "{name: 'Class 9b', " + members + "}", values)
                .expect(201);
        return new TestContest(organiser, created.text("/id"), created.text("/code"));
    }

    public static TestContest escape(User organiser) {
        return create(organiser, "type: 'escape', games: 100");
    }

    public String path() {
        return "/v1/contests/" + id;
    }

    public Answer join(User player) {
        return player.post("/v1/contests/join", "{code: '%s'}", code);
    }

    /** Joins, and gives the entrant's path. */
    public String admit(User player) {
        return path() + "/entrants/" + join(player).ok().text("/entrant/id");
    }

    public Answer importRoster(String text) {
        return organiser.send("POST", path() + "/roster", "text/csv", text.getBytes(UTF_8));
    }

    /** A player for each name, from a roster. */
    public List<User> enrol(String... names) {
        return importRoster(String.join("\n", names))
                .ok()
                .at("/items")
                .valueStream()
                .map(TestContest::holderOf)
                .toList();
    }

    /** The user's id is the entrant's. */
    public static User holderOf(JsonNode row) {
        return new User(
                row.get("id").asText(),
                Map.of("Authorization", "Bearer " + row.get("apiKey").asText()));
    }

    public Answer enter(User player, String source) {
        return player.send("PUT", path() + "/entry", "text/plain", source.getBytes(UTF_8));
    }

    public Answer scored(User player, String source) {
        enter(player, source).has("{}");
        return player.get(path() + "/entry?wait=60").has("{status: 'scored'}");
    }

    public Answer order(String command) {
        return organiser.post(path() + "/" + command);
    }

    public Answer finished() {
        return ANYONE.get(path() + "?wait=60").has("{status: 'finished'}");
    }

    public Answer standings() {
        return ANYONE.get(path() + "/standings?limit=100").ok();
    }
}
