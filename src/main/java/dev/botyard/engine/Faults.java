package dev.botyard.engine;

import java.util.ArrayList;
import java.util.List;

/** Gathers the faults of independent checks, so that a user hears of them all at once. */
public final class Faults {
    /** How many messages of one kind a user is given. More would only bury the first. */
    public static final int MOST = 50;

    private final List<Message> messages = new ArrayList<>();

    public void add(String pointer, String code, String detail) {
        add(Message.of(pointer, code, detail));
    }

    public void add(Message message) {
        if (hasRoom()) {
            messages.add(message);
        }
    }

    /** Runs a check that may throw {@link InvalidInput}, and goes on. With no room for its faults, it is skipped. */
    public void check(Runnable check) {
        try {
            if (hasRoom()) {
                check.run();
            }
        } catch (InvalidInput invalid) {
            invalid.messages().forEach(this::add);
        }
    }

    public void throwIfAny() {
        InvalidInput.throwIfAny(messages);
    }

    private boolean hasRoom() {
        return messages.size() < MOST;
    }
}
