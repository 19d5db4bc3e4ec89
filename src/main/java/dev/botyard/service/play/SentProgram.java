package dev.botyard.service.play;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program as it was sent, before its game is known: a source, or the member that some game defines. */
public record SentProgram(
        Map<String, Object> members, @Nullable String source) {
    /** Refuses unless there is exactly one member, and that is {@code source} or this game's own. */
    public Program readAs(GameModule game) {
        List<String> given = given();
        String own = game.programMember();
        if (!given.equals(List.of("source")) && !given.equals(List.of(own))) {
            String found = given.isEmpty() ? "neither" : "`" + String.join("` and `", given) + "`";
            throw new InvalidInput(
                    given.size() == 1 ? "/" + given.get(0) : "",
                    "wrong_form",
                    "A program of this game has exactly one of `source` and `" + own + "`. This one has " + found
                            + ".");
        }
        return source != null ? game.fromSource(source) : game.fromMember(requireNonNull(members.get(own)));
    }

    /** Generated clients send {@code []} for a list that they do not use, so that counts only when it stands alone. */
    private List<String> given() {
        List<String> given = new ArrayList<>(source == null ? List.of() : List.of("source"));
        members.forEach((name, value) -> {
            if (!value.equals(List.of())) {
                given.add(name);
            }
        });
        return given.isEmpty() ? List.copyOf(members.keySet()) : given;
    }
}
