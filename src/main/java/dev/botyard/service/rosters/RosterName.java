package dev.botyard.service.rosters;

import dev.botyard.engine.Message;
import dev.botyard.service.contests.entrants.Rosters;
import org.jspecify.annotations.Nullable;

/** A name as it was read, with its place: an item of a list, or a line of a file. */
public record RosterName(
        String text,
        @Nullable String externalId,
        String pointer,
        @Nullable Integer line) {
    public Message fault(String code, String detail) {
        return new Rosters.Name(text, pointer, line).fault(code, detail);
    }
}
