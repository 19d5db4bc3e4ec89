package dev.botyard.http.adapter;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.mining.RawBlock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program as a client sends it. Generated clients send {@code []} for blocks that they do not use. */
public record ProgramRequest(
        @Nullable List<@Nullable RawBlock> blocks,
        @Nullable String source,
        @Nullable String move) {
    public static ProgramRequest ofSource(String source) {
        return new ProgramRequest(null, source, null);
    }

    /** Refuses unless the program has exactly one member, and that is {@code source} or the game's other form. */
    public void requireSourceOr(String otherForm) {
        List<String> given = new ArrayList<>();
        if (source != null) {
            given.add("source");
        }
        if (move != null) {
            given.add("move");
        }
        if (blocks != null && (!blocks.isEmpty() || given.isEmpty())) {
            given.add("blocks");
        }
        if (!given.equals(List.of("source")) && !given.equals(List.of(otherForm))) {
            String found = given.isEmpty() ? "neither" : "`" + String.join("` and `", given) + "`";
            throw new InvalidInput(
                    given.size() == 1 ? "/" + given.get(0) : "",
                    "wrong_form",
                    "A program of this game has exactly one of `source` and `" + otherForm + "`. This one has " + found
                            + ".");
        }
    }
}
