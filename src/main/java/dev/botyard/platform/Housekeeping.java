package dev.botyard.platform;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;

/** Runs the work of a {@code @Scheduled} method, from the end of the start until the shutdown. */
@Singleton
public class Housekeeping {
    private static final Duration LAST_STEP = Duration.ofSeconds(5);

    private final Map<String, RepeatedStep> steps = new ConcurrentHashMap<>();
    private final ReadWriteLock running = new ReentrantReadWriteLock();
    private volatile boolean stopping;

    /** Repeats the step for as long as it returns that there may be more to do. */
    public void run(String name, BooleanSupplier step) {
        RepeatedStep repeated = steps.computeIfAbsent(name, RepeatedStep::new);
        running.readLock().lock();
        try {
            boolean more = true;
            while (more && !stopping) {
                more = repeated.take(step);
            }
        } finally {
            running.readLock().unlock();
        }
    }

    /** The scheduler is set to start halted, or it would run before the migrations and the checks of settings. */
    void start(@Observes StartupEvent event, Scheduler scheduler) {
        scheduler.resume();
    }

    /** Lets running steps finish, so that they do not meet a closed pool. The scheduler does not wait for them. */
    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        if (running.writeLock().tryLock(LAST_STEP.toMillis(), TimeUnit.MILLISECONDS)) {
            running.writeLock().unlock();
        }
    }
}
