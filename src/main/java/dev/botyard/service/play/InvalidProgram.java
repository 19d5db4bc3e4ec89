package dev.botyard.service.play;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import java.util.List;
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

    public List<Message> messages() {
        return messages;
    }
}
