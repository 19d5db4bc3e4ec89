package dev.botyard.http.connections;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BufferBudgetTest {
    private final BufferBudget backlog = new BufferBudget(100);
    private final List<String> dropped = new ArrayList<>();

    @Test
    void whoeverHasHeldTheMostForLongestGoesFirst() {
        hold("small and old", 2, 10);
        hold("large and stalled", 40, 5);
        hold("large and moving", 50, 0);
        assertThat(dropped).isEmpty();

        hold("newcomer", 20, 0);

        assertThat(dropped).containsExactly("large and stalled");
    }

    @Test
    void neitherAReleasedNorADroppedConnectionTakesRoom() {
        hold("released", 100, 9).release();
        hold("too large", 101, 1).hold(100, System.nanoTime());
        hold("fits", 100, 1);

        assertThat(dropped).containsExactly("too large");
    }

    @Test
    void aConnectionTooManyReplacesTheOneThatHasBeenQuietLongest() {
        Connections connections = new Connections(Duration.ZERO, Duration.ZERO, 0, 2);
        for (int hours : List.of(1, 2, 0)) {
            connections.quiet.entry(() -> dropped.add("quiet for " + hours)).hold(1, ago(hours));
            connections.opened();
        }

        assertThat(dropped).containsExactly("quiet for 2");
    }

    private BufferBudget.Entry hold(String name, long bytes, int hours) {
        BufferBudget.Entry entry = backlog.entry(() -> dropped.add(name));
        entry.hold(bytes, ago(hours));
        return entry;
    }

    private static long ago(int hours) {
        return System.nanoTime() - Duration.ofHours(hours).toNanos();
    }
}
