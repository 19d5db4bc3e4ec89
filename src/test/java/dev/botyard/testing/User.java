package dev.botyard.testing;

import static dev.botyard.testing.Trees.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import io.restassured.config.EncoderConfig;
import io.restassured.config.RestAssuredConfig;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A client of the API. Every answer that it returns has been validated against the contract. */
public record User(String id, Map<String, String> headers, boolean heldToContract) {
    public static final User ANYONE = new User(null, Map.of());

    public static final User OPERATOR =
            new User(null, Map.of("Authorization", "Bearer operator-key-of-the-rest-tests"));

    private static final RestAssuredConfig AS_GIVEN = RestAssuredConfig.config()
            .encoderConfig(EncoderConfig.encoderConfig().appendDefaultContentCharsetToContentTypeIfUndefined(false));

    public User(String id, Map<String, String> headers) {
        this(id, headers, true);
    }

    public static User register(String name) {
        return of(ANYONE.post("/v1/players", "{name: '%s'}", name).expect(201));
    }

    /** The player in an answer that shows a key. */
    public static User of(Answer player) {
        return new User(player.text("/id"), Map.of("Authorization", "Bearer " + player.text("/apiKey")));
    }

    public User with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new User(id, more, heldToContract);
    }

    /** For a game that the contract does not describe. */
    public User beyondTheContract() {
        return new User(id, headers, false);
    }

    public Answer get(String target) {
        return send("GET", target, null, null);
    }

    public Answer post(String target) {
        return send("POST", target, null, null);
    }

    public Answer post(String target, String body, Object... values) {
        return send("POST", target, json(body, values).toString());
    }

    public Answer put(String target, String body, Object... values) {
        return send("PUT", target, json(body, values).toString());
    }

    public Answer patch(String target, String body, Object... values) {
        return send("PATCH", target, json(body, values).toString());
    }

    public Answer delete(String target) {
        return send("DELETE", target, null, null);
    }

    public Answer send(String method, String target, String exactJson) {
        return send(method, target, "application/json", exactJson.getBytes(UTF_8));
    }

    public Answer send(String method, String target, String contentType, byte[] body) {
        RequestSpecification request =
                RestAssured.given().config(AS_GIVEN).urlEncodingEnabled(false).headers(headers);
        if (body == null) {
            request.noContentType();
        } else {
            request.contentType(contentType).body(body);
        }
        Response response = request.request(method, target);
        Map<String, String> received = new HashMap<>();
        response.headers()
                .forEach(header -> received.merge(
                        header.getName().toLowerCase(Locale.ROOT),
                        header.getValue(),
                        (first, next) -> first + ", " + next));
        Answer answer = new Answer(response.statusCode(), received, new String(response.asByteArray(), UTF_8));
        return heldToContract ? Contract.checked(method, target, answer) : answer;
    }

    public TestGame create(String request, Object... values) {
        return new TestGame(post("/v1/games", request, values).expect(201).text("/id"));
    }

    /** Every page of a list, whose target already has a query. */
    public List<Answer> pages(String target) {
        List<Answer> pages = new ArrayList<>(List.of(get(target).ok()));
        for (Answer last = pages.get(0); last.tree().has("nextCursor"); pages.add(last)) {
            assertThat(pages).hasSizeLessThan(100);
            last = get(target + "&cursor=" + last.text("/nextCursor")).ok();
        }
        return pages;
    }

    public List<JsonNode> items(String target) {
        return pages(target).stream()
                .flatMap(page -> page.at("/items").valueStream())
                .toList();
    }
}
