package dev.botyard.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The verdict on a program: it may be used when there is no error. Only games with a budget give a cost. */
public record Review(@Nullable Integer cost, List<Message> errors, List<Message> warnings) {
    public Review {
        errors = List.copyOf(errors);
        warnings = List.copyOf(warnings);
    }

    public boolean valid() {
        return errors.isEmpty();
    }
}
