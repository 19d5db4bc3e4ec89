package dev.botyard.http.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.botyard.platform.compute.RequestMemory;
import java.util.ArrayList;
import java.util.List;

/** The items of a JSON list, written as they are added so that the list's size is known before it is too large. */
public final class JsonItems {
    private final List<RawValue> items = new ArrayList<>();
    private long bytes;

    public void add(Object view) {
        String json = Json.write(view);
        items.add(new RawValue(json));
        bytes += json.getBytes(UTF_8).length + 1;
        RequestMemory.expect(RequestMemory.Use.ANSWER, bytes);
    }

    public long bytes() {
        return bytes;
    }

    public List<?> items() {
        return items;
    }
}
