package dev.botyard.engine;

import java.util.List;
import java.util.function.Supplier;

/** Input that breaks a rule, with a message for each fault found. */
public final class InvalidInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Message> messages;

    public InvalidInput(List<Message> messages) {
        super(messages.get(0).detail(), null, false, false);
        this.messages = List.copyOf(messages.subList(0, Math.min(messages.size(), Faults.MOST)));
    }

    public InvalidInput(String pointer, String code, String detail) {
        this(List.of(Message.of(pointer, code, detail)));
    }

    public static void throwIfAny(List<Message> messages) {
        if (!messages.isEmpty()) {
            throw new InvalidInput(messages);
        }
    }

    /** Reads the object at {@code pointer}, so that its faults point from the enclosing object. */
    public static <T> T within(String pointer, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (InvalidInput invalid) {
            throw new InvalidInput(invalid.messages.stream()
                    .map(message -> message.under(pointer))
                    .toList());
        }
    }

    public List<Message> messages() {
        return messages;
    }
}
