package dev.botyard.platform.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.botyard.platform.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ComputePoolTest {
    private record Settings(OptionalInt threads, int queue) implements ComputeSettings {}

    private final ComputePool pool = new ComputePool(new Settings(OptionalInt.of(1), 4));
    private final List<String> steps = new CopyOnWriteArrayList<>();
    private final List<Thread> callers = new ArrayList<>();
    private final Semaphore gate = new Semaphore(0);

    @AfterEach
    void finish() throws InterruptedException {
        gate.release(100);
        for (Thread caller : callers) {
            caller.join();
        }
    }

    @Test
    void playersTakeTurnsHoweverManyRequestsOneHas() {
        queue(1, "a", 2, 1_000_000);
        queue(1, "b", 2, 1_000_000);
        queue(2, "x", 2, 1_000_000);

        allowOneByOne(6);

        assertThat(steps).containsExactly("a", "x", "a", "x", "b", "b");
    }

    @Test
    void requestsGoBeforeJobsButCannotStarveThem() {
        start(() -> pool.runForJob(work("job", 3, 1_000_000)));
        queue(1, "a", 9, 1_000_000);

        allowOneByOne(12);

        assertThat(String.join(" ", steps)).isEqualTo("job a a a a a a a job a a job");
    }

    @Test
    void aJobGivesWayToRequestsAndNotToOtherJobs() {
        start(() -> pool.runForJob(work("first", 3, 1_000_000)));
        start(() -> pool.runForJob(work("second", 1, 1_000_000)));
        queue(1, "a", 1, 1_000_000);

        allowOneByOne(5);

        assertThat(steps).containsExactly("first", "a", "first", "first", "second");
    }

    @Test
    void cheapStepsShareOneSlice() throws InterruptedException {
        queue(1, "a", 3, 10);
        queue(2, "x", 1, 10);

        finish();

        assertThat(steps).containsExactly("a", "a", "a", "x");
    }

    @Test
    void onePlayerMayFillOnlyHalfOfTheQueue() {
        queue(1, "a", 1, 1);
        queue(1, "b", 1, 1);
        assertThatThrownBy(() -> pool.run(1, work("c", 1, 1))).isInstanceOf(Refusal.class);

        queue(2, "x", 1, 1);
        queue(3, "y", 1, 1);
        assertThatThrownBy(() -> pool.run(4, work("z", 1, 1))).isInstanceOf(Refusal.class);
    }

    @Test
    void briefWorkTakesItsTurnEvenWhenTheQueueIsFull() {
        queue(1, "a", 1, 1);
        queue(1, "b", 1, 1);
        queue(2, "x", 1, 1);
        queue(3, "y", 1, 1);
        start(() -> pool.runBrief(4, work("bot", 1, 1)));

        allowOneByOne(5);

        assertThat(steps).containsExactly("a", "x", "y", "bot", "b");
    }

    @Test
    void workThatFailsGivesUpItsPlace() {
        gate.release(100);
        for (int attempt = 0; attempt < 5; attempt++) {
            assertThatThrownBy(() -> pool.run(1, work("fails", 1, 1))).isInstanceOf(IllegalStateException.class);
        }

        pool.run(1, work("a", 1, 1));

        assertThat(steps).containsExactly("a");
    }

    /** Returns once the caller is waiting, at the gate or for its turn. */
    private void queue(long player, String name, int count, long effortPerStep) {
        start(() -> pool.run(player, work(name, count, effortPerStep)));
    }

    private void start(Runnable call) {
        Thread caller = new Thread(call);
        callers.add(caller);
        caller.start();
        await().until(() -> caller.getState() == Thread.State.WAITING);
    }

    /** After each step its caller gets back in line before the next may end, so the scheduler has no say in the order. */
    private void allowOneByOne(int count) {
        for (int step = 1; step <= count; step++) {
            int done = step;
            gate.release();
            await().until(() -> steps.size() == done
                    && callers.stream()
                            .allMatch(caller -> !caller.isAlive() || caller.getState() == Thread.State.WAITING));
        }
    }

    private ComputePool.Work work(String name, int count, long effortPerStep) {
        return new ComputePool.Work() {
            private int done;

            @Override
            public boolean step() {
                gate.acquireUninterruptibly();
                if (name.equals("fails")) {
                    throw new IllegalStateException();
                }
                steps.add(name);
                return ++done < count;
            }

            @Override
            public long effort() {
                return done * effortPerStep;
            }
        };
    }
}
