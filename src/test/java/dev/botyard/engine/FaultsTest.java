package dev.botyard.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FaultsTest {
    @Test
    void keepsTheFirstFiftyFaultsInOrderAndThenChecksNoMore() {
        Faults faults = new Faults();
        List<String> checked = new ArrayList<>();
        IntStream.range(0, 80)
                .mapToObj(i -> "/" + i)
                .forEach(pointer -> faults.check(() -> {
                    checked.add(pointer);
                    throw new InvalidInput(pointer, "wrong", "It is wrong.");
                }));
        faults.add("/late", "wrong", "It is wrong.");

        assertThat(catchThrowableOfType(InvalidInput.class, faults::throwIfAny).messages())
                .extracting(Message::pointer)
                .hasSize(50)
                .isEqualTo(checked);
    }
}
