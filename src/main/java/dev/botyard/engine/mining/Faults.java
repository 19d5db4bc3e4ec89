package dev.botyard.engine.mining;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import java.util.ArrayList;
import java.util.List;

/** Gathers the faults of independent checks, so that a user hears of them all at once. */
final class Faults {
    private final List<Message> messages = new ArrayList<>();

    void add(String pointer, String code, String detail) {
        messages.add(Message.of(pointer, code, detail));
    }

    /** Runs a check that may throw {@link InvalidInput}, and goes on. */
    void check(Runnable check) {
        try {
            check.run();
        } catch (InvalidInput invalid) {
            messages.addAll(invalid.messages());
        }
    }

    void throwIfAny() {
        InvalidInput.throwIfAny(messages);
    }
}
