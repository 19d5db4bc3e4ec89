package dev.botyard.testing;

import static dev.botyard.testing.Trees.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A response, with the assertions that tests make about it. */
public record Answer(int status, Map<String, String> headers, String body) {
    public Answer {
        Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(headers);
        headers = anyCase;
    }

    public String header(String name) {
        return headers.get(name);
    }

    public JsonNode tree() {
        return json(body);
    }

    public JsonNode at(String pointer) {
        JsonNode value = tree().at(pointer);
        assertThat(value.isMissingNode())
                .as("%s is missing from %s", pointer, this)
                .isFalse();
        return value;
    }

    public String text(String pointer) {
        return at(pointer).asText();
    }

    public int number(String pointer) {
        return at(pointer).intValue();
    }

    public Instant time(String pointer) {
        return Instant.parse(text(pointer));
    }

    /** One member of each item in a list. */
    public List<String> each(String list, String member) {
        return at(list).valueStream().map(item -> item.path(member).asText()).toList();
    }

    /** A snapshot without the one member that differs at every reading. */
    public JsonNode timeless() {
        return Trees.without(ok().tree(), "serverTime");
    }

    public Answer expect(int expected) {
        assertThat(status).as("%s", this).isEqualTo(expected);
        return this;
    }

    public Answer ok() {
        return expect(200);
    }

    /** A success with at least these members. Lists must have exactly these items. */
    public Answer has(String pattern, Object... values) {
        assertThat(status).as("%s", this).isBetween(200, 202);
        return shows(pattern, values);
    }

    public Answer shows(String pattern, Object... values) {
        JsonNode expected = json(pattern, values);
        assertThat((Object) Trees.shapedLike(expected, tree())).isEqualTo(expected);
        return this;
    }

    public Answer is(String pointer, String exactly, Object... values) {
        assertThat((Object) at(pointer)).as(pointer).isEqualTo(json(exactly, values));
        return this;
    }

    public Answer lacks(String... pointers) {
        assertThat(status).as("%s", this).isBetween(200, 201);
        JsonNode tree = tree();
        assertThat(pointers).as("%s", this).allMatch(pointer -> tree.at(pointer).isMissingNode(), "left out");
        return this;
    }

    public Answer refused(int expected, String code) {
        assertThat(expect(expected).header("Content-Type")).startsWith("application/problem+json");
        return shows("{status: %d, code: '%s'}", expected, code);
    }

    public Answer invalidAt(String pointer) {
        assertThat(expect(422).each("/errors", "pointer")).as("%s", this).contains(pointer);
        return this;
    }

    @Override
    public String toString() {
        return "%d %.1500s".formatted(status, body);
    }
}
