package dev.botyard.http;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.util.concurrent.Executor;
import org.jboss.threads.ViewExecutor;

/** The worker threads, for work that goes on after its request has left its queue. */
public final class Workers {
    static final Executor ALL = task -> Infrastructure.getDefaultWorkerPool().execute(task);

    /** Few enough for the heap, even if each builds a view of the largest position. */
    private static final int FEW = 8;

    private Workers() {}

    /** A queue of its own, for work that no request's memory is charged for. */
    public static Executor few() {
        return ViewExecutor.builder(ALL)
                .setMaxSize(FEW)
                .setQueueLimit(Integer.MAX_VALUE)
                .build();
    }
}
