package dev.botyard.http.adapter;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.botyard.engine.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An event in the one flat schema that all kinds share. */
public final class EventView {
    private final Map<String, Object> members = new LinkedHashMap<>();

    public EventView(String kind) {
        members.put("kind", kind);
    }

    /** Adds a member, unless it has no value. An enum constant is shown as its word. */
    public EventView with(String name, @Nullable Object value) {
        if (value != null) {
            members.put(name, value instanceof Enum<?> constant ? Words.of(constant) : value);
        }
        return this;
    }

    @JsonValue
    Map<String, Object> members() {
        return members;
    }
}
