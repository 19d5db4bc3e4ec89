package dev.botyard.service.play;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.botyard.engine.Message;
import dev.botyard.engine.Rules;
import dev.botyard.engine.text.Location;
import java.io.UncheckedIOException;
import java.util.Map;

/** The codecs' JSON. Unknown members are passed over, so that a release can read what the next one adds. */
public final class StoredJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private record StoredRules(Map<String, Object> rules) {}

    /** A script's error. */
    public record Fault(String pointer, String code, String detail, int line, int column) {
        public static Fault of(Message error) {
            Location at = requireNonNullElse(error.at(), Location.START);
            return new Fault(error.pointer(), error.code(), error.detail(), at.line(), at.column());
        }

        public Message message() {
            return new Message(pointer, code, detail, new Location(line, column), null);
        }
    }

    private StoredJson() {}

    public static String writeRules(Rules rules) {
        return write(new StoredRules(rules.values()));
    }

    public static Rules readRules(String stored, GameModule game) {
        return game.rules(read(stored, StoredRules.class).rules());
    }

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static <T> T read(String stored, Class<T> type) {
        try {
            return MAPPER.readValue(stored, type);
        } catch (JsonProcessingException failure) {
            // Not as the cause: its message quotes the text, which would put a script in the log.
            throw new IllegalStateException("A " + type.getSimpleName() + " cannot be read at "
                    + (failure.getLocation() == null
                            ? "all"
                            : failure.getLocation().offsetDescription()));
        }
    }
}
