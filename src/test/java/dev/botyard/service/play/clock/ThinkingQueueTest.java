package dev.botyard.service.play.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThinkingQueueTest {
    private static final long BUSY = 1;
    private static final long BYSTANDER = 2;

    private final ThinkingQueue queue = new ThinkingQueue();

    @Test
    void manyQuickTurnsOfOneHostGoBeforeTheNextSlowTurnOfAnother() {
        add(BUSY, 200);
        assertThat(play(3)).containsOnly(BUSY);

        add(BYSTANDER, 20);

        assertThat(play(21)).filteredOn(host -> host == BYSTANDER).hasSize(20);
    }

    @Test
    void aNewcomerWithSlowTurnsGetsNoCreditForTheTimeBeforeItCame() {
        add(BUSY, 200);
        play(50);

        add(3, 200);

        assertThat(play(4)).containsExactly(BUSY, 3L, BUSY, 3L);
    }

    @Test
    void aGameIsHeldOnceUntilItsTurnIsFinished() {
        ThinkingQueue.Entry entry = new ThinkingQueue.Entry(UUID.randomUUID(), BUSY);
        queue.add(entry);
        assertThat(queue.take()).contains(entry);

        queue.add(entry);
        assertThat(queue.take()).isEmpty();

        queue.finish(entry, 1);
        assertThat(queue.holds(entry.game())).isFalse();
    }

    private void add(long host, int games) {
        IntStream.range(0, games).forEach(game -> queue.add(new ThinkingQueue.Entry(UUID.randomUUID(), host)));
    }

    /** The hosts of the next turns. The bystander's take a hundredth of the others' time. */
    private List<Long> play(int turns) {
        return Stream.generate(() -> {
                    ThinkingQueue.Entry entry = queue.take().orElseThrow();
                    queue.finish(entry, entry.hostId() == BYSTANDER ? 1 : 100);
                    return entry.hostId();
                })
                .limit(turns)
                .toList();
    }
}
