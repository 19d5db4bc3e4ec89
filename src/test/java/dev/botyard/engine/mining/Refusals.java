package dev.botyard.engine.mining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** The faults for which some input is refused. */
public final class Refusals {
    private Refusals() {}

    public static List<Message> messagesOf(ThrowingCallable reading) {
        InvalidInput refusal = catchThrowableOfType(InvalidInput.class, reading);
        assertThat(refusal).as("the refusal").isNotNull();
        return refusal.messages();
    }

    /** Each as its place and code: {@code 2:7 unknown_block} in text, and {@code /blocks/0 required} elsewhere. */
    public static List<String> faultsOf(ThrowingCallable reading) {
        return messagesOf(reading).stream().map(Refusals::brief).toList();
    }

    static String brief(Message message) {
        Location at = message.at();
        return (at == null ? message.pointer() : at.line() + ":" + at.column()) + " " + message.code();
    }
}
