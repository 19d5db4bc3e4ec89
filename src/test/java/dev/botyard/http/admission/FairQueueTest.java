package dev.botyard.http.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.platform.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private final List<String> started = new ArrayList<>();

    @Test
    void oneCallerCannotFillTheLane() {
        FairQueue queue = new FairQueue(3, 2);
        enter(queue, "a", "a", "a", "b", "c");
        assertThat(started).containsExactly("a", "a", "b");

        queue.leave("b");

        assertThat(started).containsExactly("a", "a", "b", "c");
    }

    @Test
    void callersTakeTurnsHoweverManyRequestsEachHasWaiting() {
        FairQueue queue = new FairQueue(1, 1);
        enter(queue, "a", "a", "a", "a", "b", "b", "c");

        IntStream.range(0, 7).forEach(number -> queue.leave(started.get(number)));
        enter(queue, "d");

        assertThat(started).containsExactly("a", "a", "b", "c", "a", "b", "a", "d");
    }

    @Test
    void aFullLineRefusesAtOnce() {
        FairQueue queue = new FairQueue(1, 1);
        IntStream.rangeClosed(0, FairQueue.MOST_WAITING_PER_CALLER).forEach(number -> enter(queue, "a"));
        assertThatThrownBy(() -> enter(queue, "a")).isInstanceOf(Refusal.class);

        IntStream.range(FairQueue.MOST_WAITING_PER_CALLER, FairQueue.MOST_WAITING)
                .forEach(number -> enter(queue, "" + number));
        assertThatThrownBy(() -> enter(queue, "b")).isInstanceOf(Refusal.class);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Adding to a list cannot fail.
    private void enter(FairQueue queue, String... callers) {
        for (String caller : callers) {
            queue.enter(caller).thenRun(() -> started.add(caller));
        }
    }
}
