package dev.botyard.engine;

import dev.botyard.engine.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * An error or a warning about something that a user wrote.
 *
 * @param pointer the JSON Pointer of the value, relative to the object that was read
 * @param code a stable snake_case word for programs
 * @param detail a sentence for people
 * @param at the place inside the value, when that is source text
 * @param blockId the client's own id of the block that is meant
 */
public record Message(
        String pointer,
        String code,
        String detail,
        @Nullable Location at,
        @Nullable String blockId) {
    public static Message of(String pointer, String code, String detail) {
        return new Message(pointer, code, detail, null, null);
    }

    /** A message about the text in a program's {@code source} member. */
    public static Message inSource(String code, String detail, Location at) {
        return new Message("/source", code, detail, at, null);
    }

    /** The same message, seen from the object that holds this one's at {@code parent}. */
    public Message under(String parent) {
        return new Message(parent + pointer, code, detail, at, blockId);
    }

    /** The pointer to a member whose name a user chose. */
    public static String pointerTo(String member) {
        return "/" + member.replace("~", "~0").replace("/", "~1");
    }
}
