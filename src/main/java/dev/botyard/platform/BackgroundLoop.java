package dev.botyard.platform;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;

/** Repeats a step on threads of its own: at once while the step finds more work, otherwise after a pause. */
public final class BackgroundLoop {
    private static final Logger LOG = Logger.getLogger(BackgroundLoop.class);
    private static final Duration LAST_STEP = Duration.ofSeconds(5);

    private static final ThreadLocal<Boolean> ON_LOOP = ThreadLocal.withInitial(() -> false);

    private final String name;
    private final Duration pause;
    private final BooleanSupplier step;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final AtomicBoolean failing = new AtomicBoolean();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();

    /** The step returns whether there may be more to do right away. */
    public BackgroundLoop(String name, Duration pause, BooleanSupplier step) {
        this.name = name;
        this.pause = pause;
        this.step = step;
    }

    public void start(int threadCount) {
        for (int number = 1; number <= threadCount; number++) {
            Thread thread = new Thread(this::repeat, name + "-" + number);
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
    }

    /** Lets running steps finish, so that they do not meet a closed pool. */
    public void stop() {
        stopping.countDown();
        try {
            for (Thread thread : threads) {
                thread.join(LAST_STEP.toMillis());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    static boolean runsThisThread() {
        return ON_LOOP.get();
    }

    private void repeat() {
        ON_LOOP.set(true);
        try {
            boolean more = true;
            while (!stopping.await(more ? 0 : pause.toMillis(), TimeUnit.MILLISECONDS)) {
                more = stepOnce();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean stepOnce() {
        try {
            boolean more = step.getAsBoolean();
            if (failing.getAndSet(false)) {
                LOG.infof("%s works again", name);
            }
            return more;
        } catch (Refusal outage) {
            // Transactions has logged it.
            return false;
        } catch (RuntimeException | OutOfMemoryError failure) {
            // One line for a lasting fault, not one per step.
            if (!failing.getAndSet(true)) {
                LOG.warnf(failure, "%s failed and will keep trying", name);
            }
            return false;
        }
    }
}
