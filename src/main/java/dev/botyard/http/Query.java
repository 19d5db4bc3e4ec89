package dev.botyard.http;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.problems.InvalidParameter;
import io.vertx.core.MultiMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The query string. A parameter with no value counts as absent, and a bad one is refused by name. */
public final class Query {
    private final MultiMap parameters;

    Query(MultiMap parameters) {
        this.parameters = parameters;
    }

    /** Reads a parameter with a reader that throws {@link InvalidInput} for a bad value. */
    public <T> Optional<T> read(String name, Function<String, T> reader) {
        return read(name, parameters.get(name), reader);
    }

    private static <T> Optional<T> read(String name, @Nullable String text, Function<String, T> reader) {
        try {
            return text == null || text.isEmpty() ? Optional.empty() : Optional.of(reader.apply(text));
        } catch (InvalidInput invalid) {
            throw new InvalidParameter(name, invalid.messages().get(0));
        }
    }

    /** Reads each value of a parameter that may be repeated. */
    public <T> List<T> readAll(String name, Function<String, T> reader) {
        return parameters.getAll(name).stream()
                .flatMap(text -> read(name, text, reader).stream())
                .toList();
    }

    /** False unless it is given. */
    public boolean flag(String name) {
        return read(name, word -> Inputs.oneOf(List.of("true", "false"), word, "/" + name))
                .map(Boolean::valueOf)
                .orElse(false);
    }

    public Optional<Long> number(String name, long min, long max) {
        return read(name, text -> {
            try {
                long number = Long.parseLong(text);
                if (number >= min && number <= max) {
                    return number;
                }
            } catch (NumberFormatException notANumber) {
                // Refused below, in the same words as a number out of range.
            }
            String range = max == Long.MAX_VALUE ? "of " + min + " or more" : "from " + min + " to " + max;
            throw new InvalidInput(
                    "",
                    "out_of_range",
                    "`" + name + "` must be a whole number " + range + ", not " + Spelling.quote(text) + ".");
        });
    }
}
