package dev.botyard.platform;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Repeats a step on threads of its own: at once while the step finds more work, otherwise after a pause. It is for what
 * the scheduler cannot do: a pause under a second, one that can be cut short, or threads that requests cannot take.
 */
public final class BackgroundLoop {

    private static final Duration LAST_STEP = Duration.ofSeconds(5);

    private static final ThreadLocal<Boolean> RESERVED = ThreadLocal.withInitial(() -> false);

    private final String name;
    private final Duration pause;
    private final BooleanSupplier step;
    private final Semaphore nudges = new Semaphore(0);
    private final RepeatedStep repeated;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private volatile boolean stopping;

    /** The step returns whether there may be more to do right away. */
    public BackgroundLoop(String name, Duration pause, BooleanSupplier step) {
        this.name = name;
        this.pause = pause;
        this.step = step;
        this.repeated = new RepeatedStep(name);
    }

    /** Starts threads that use the connections which requests cannot take. */
    public void start(int threadCount) {
        startThreads(threadCount, true);
    }

    /** Starts threads that wait for a connection as requests do, so that they cannot make a deadline late. */
    public void startAmongRequests(int threadCount) {
        startThreads(threadCount, false);
    }

    /** Ends one thread's pause, or the next one if none is pausing. */
    public void wake() {
        if (nudges.availablePermits() == 0) {
            nudges.release();
        }
    }

    private void startThreads(int threadCount, boolean reserved) {
        for (int number = 1; number <= threadCount; number++) {
            Thread thread = new Thread(() -> repeat(reserved), name + "-" + number);
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
    }

    /** Lets running steps finish, so that they do not meet a closed pool. */
    public void stop() {
        stopping = true;
        nudges.release(threads.size());
        try {
            for (Thread thread : threads) {
                thread.join(LAST_STEP.toMillis());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Whether this thread may use the reserved connections. */
    public static boolean runsThisThread() {
        return RESERVED.get();
    }

    private void repeat(boolean reserved) {
        RESERVED.set(reserved);
        try {
            while (!stopping) {
                if (!repeated.take(step)) {
                    nudges.tryAcquire(pause.toMillis(), TimeUnit.MILLISECONDS);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
