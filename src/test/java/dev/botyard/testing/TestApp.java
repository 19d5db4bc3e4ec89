package dev.botyard.testing;

import java.util.Map;

/** An app, and the routes that it uses most. */
public record TestApp(String id, User key, String secret) {
    public static final String PLAYERS = "/v1/apps/me/players/";

    /** The members are those after the name. */
    public static TestApp create(String members, Object... values) {
        Answer made = User.OPERATOR
                .post("/v1/apps", "{name: 'Arcade'" + members + "}", values)
                .expect(201);
        return new TestApp(
                made.text("/id"),
                User.of(made),
                made.tree().path("webhookSecret").asText());
    }

    public String path() {
        return "/v1/apps/" + id;
    }

    /** Makes the player, and gives a client with a new token of theirs. */
    public User player(String externalId) {
        String player = key.put(PLAYERS + externalId, "{name: 'User %s'}", externalId)
                .has("{}")
                .text("/id");
        String token = key.post(PLAYERS + externalId + "/tokens").expect(201).text("/token");
        return new User(player, Map.of("Authorization", "Bearer " + token));
    }

    /** An untimed duel of two turns. */
    public TestGame duel(User first, User second, String metadata) {
        return key.create(
                "{type: 'mining', seats: [{player: '%s'}, {player: '%s'}], metadata: {%s}, mining: {rules: {turnSeconds: 0, turnLimit: 2}, %s}}",
                first.id(), second.id(), metadata, ApiTest.SMALL_BOARD);
    }

    public Answer feed() {
        return key.get("/v1/feed?limit=100").ok();
    }
}
