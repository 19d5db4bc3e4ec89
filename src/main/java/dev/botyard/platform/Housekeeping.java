package dev.botyard.platform;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/** Runs the work of a {@code @Scheduled} method, from the end of the start until the shutdown begins. */
@Singleton
public class Housekeeping {
    private final Map<String, RepeatedStep> steps = new ConcurrentHashMap<>();
    private volatile boolean stopping;

    /** Repeats the step for as long as it returns that there may be more to do. */
    public void run(String name, BooleanSupplier step) {
        RepeatedStep repeated = steps.computeIfAbsent(name, RepeatedStep::new);
        boolean more = true;
        while (more && !stopping) {
            more = repeated.take(step);
        }
    }

    /** The scheduler is set to start halted, or it would run before the migrations and the checks of settings. */
    void start(@Observes StartupEvent event, Scheduler scheduler) {
        scheduler.resume();
    }

    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
    }
}
