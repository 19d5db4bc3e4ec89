package dev.botyard.service.play;

import dev.botyard.engine.Faults;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Short texts that a game's creator keeps with it, and that nobody else sees. */
public record Metadata(Map<String, String> pairs) {
    public static final Metadata NONE = new Metadata(Map.of());

    public static final int MOST_PAIRS = 16;
    private static final int LONGEST_KEY = 40;
    private static final int LONGEST_VALUE = 500;

    /** Checks a request's {@code metadata}. */
    public static Metadata of(Map<String, String> given) {
        if (given.size() > MOST_PAIRS) {
            throw new InvalidInput(
                    "/metadata",
                    "too_many",
                    "`metadata` may have " + MOST_PAIRS + " values, not " + given.size() + ".");
        }
        Faults faults = new Faults();
        given.forEach((key, value) -> {
            String pointer = "/metadata" + Message.pointerTo(key);
            if (key.isEmpty() || key.contains(":") || length(key) > LONGEST_KEY) {
                faults.add(
                        pointer,
                        "bad_key",
                        "A key of `metadata` has 1 to " + LONGEST_KEY + " characters, and no colon.");
            } else if (length(value) > LONGEST_VALUE) {
                faults.add(pointer, "too_long", "A value of `metadata` may have " + LONGEST_VALUE + " characters.");
            }
        });
        faults.throwIfAny();
        return new Metadata(given);
    }

    public static Metadata read(@Nullable String stored) {
        return stored == null ? NONE : StoredJson.read(stored, Metadata.class);
    }

    /** Null if there is none. */
    public @Nullable String write() {
        return pairs.isEmpty() ? null : StoredJson.write(this);
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
