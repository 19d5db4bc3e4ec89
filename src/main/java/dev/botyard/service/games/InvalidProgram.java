package dev.botyard.service.games;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.Program;
import dev.botyard.engine.Review;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A program that cannot be played, with every fault found in it. */
public final class InvalidProgram extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Message> messages;

    private InvalidProgram(InvalidInput faults) {
        super(faults.getMessage(), null, false, false);
        this.messages = faults.messages();
    }

    /** Reads the program at {@code pointer}, or something that holds only a program. */
    public static <T> T guard(String pointer, Supplier<T> reader) {
        try {
            return InvalidInput.within(pointer, reader);
        } catch (InvalidInput faults) {
            throw new InvalidProgram(faults);
        }
    }

    /** Reads the program at {@code pointer} and has the rules review it. */
    public static Program checked(String pointer, Supplier<Program> reader, Function<Program, Review> review) {
        return guard(pointer, () -> {
            Program program = reader.get();
            InvalidInput.throwIfAny(review.apply(program).errors());
            return program;
        });
    }

    public List<Message> messages() {
        return messages;
    }
}
