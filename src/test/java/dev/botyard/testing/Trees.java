package dev.botyard.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.List;

/** JSON that is easy to write inside Java: names need no quotes, and strings take single ones. */
public final class Trees {
    private static final ObjectMapper RELAXED = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .build();

    private Trees() {}

    public static JsonNode json(String template, Object... values) {
        try {
            return RELAXED.readTree(values.length == 0 ? template : template.formatted(values));
        } catch (JsonProcessingException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    public static JsonNode without(JsonNode object, String... members) {
        return object.<ObjectNode>deepCopy().without(List.of(members));
    }

    /** The value cut down, at every depth, to the members that the pattern has. */
    public static JsonNode shapedLike(JsonNode pattern, JsonNode value) {
        if (pattern.isObject() && value.isObject()) {
            ObjectNode cut = RELAXED.createObjectNode();
            pattern.properties().stream()
                    .filter(member -> value.has(member.getKey()))
                    .forEach(member ->
                            cut.set(member.getKey(), shapedLike(member.getValue(), value.get(member.getKey()))));
            return cut;
        }
        if (pattern.isArray() && value.isArray()) {
            ArrayNode cut = RELAXED.createArrayNode();
            value.forEach(item -> cut.add(shapedLike(pattern.path(cut.size()), item)));
            return cut;
        }
        return value;
    }
}
