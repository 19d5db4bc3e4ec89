package dev.botyard.http.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.platform.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LaneTest {
    private final List<String> started = new ArrayList<>();

    @Test
    void oneCallerCannotFillTheLane() {
        Lane lane = new Lane(3, 2);
        enter(lane, "a", "a", "a", "b", "c");
        assertThat(started).containsExactly("a", "a", "b");

        lane.leave("b");

        assertThat(started).containsExactly("a", "a", "b", "c");
    }

    @Test
    void callersTakeTurnsHoweverManyRequestsEachHasWaiting() {
        Lane lane = new Lane(1, 1);
        enter(lane, "a", "a", "a", "a", "b", "b", "c");

        IntStream.range(0, 7).forEach(number -> lane.leave(started.get(number)));
        enter(lane, "d");

        assertThat(started).containsExactly("a", "a", "b", "c", "a", "b", "a", "d");
    }

    @Test
    void aFullLineRefusesAtOnce() {
        Lane lane = new Lane(1, 1);
        IntStream.rangeClosed(0, Lane.MOST_WAITING_PER_CALLER).forEach(number -> enter(lane, "a"));
        assertThatThrownBy(() -> enter(lane, "a")).isInstanceOf(Refusal.class);

        IntStream.range(Lane.MOST_WAITING_PER_CALLER, Lane.MOST_WAITING).forEach(number -> enter(lane, "" + number));
        assertThatThrownBy(() -> enter(lane, "b")).isInstanceOf(Refusal.class);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Adding to a list cannot fail.
    private void enter(Lane lane, String... callers) {
        for (String caller : callers) {
            lane.enter(caller).thenRun(() -> started.add(caller));
        }
    }
}
