package dev.botyard.http.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.botyard.platform.compute.RequestMemory;
import java.util.ArrayList;
import java.util.List;

/** The items of a JSON list, written as they are added so that the list's size is known before it is too large. */
public final class JsonItems {
    /** A charge for each small item would cost a good part of what writing it does. */
    private static final int CHARGED_AHEAD = 32 * 1024;

    private final List<RawValue> items = new ArrayList<>();
    private long bytes;
    private long charged;

    public void add(Object view) {
        String json = Json.write(view);
        items.add(new RawValue(json));
        bytes += json.getBytes(UTF_8).length + 1;
        if (bytes > charged) {
            charged = bytes + CHARGED_AHEAD;
            RequestMemory.expect(RequestMemory.Use.ANSWER, charged);
        }
    }

    public long bytes() {
        return bytes;
    }

    public List<?> items() {
        return items;
    }
}
