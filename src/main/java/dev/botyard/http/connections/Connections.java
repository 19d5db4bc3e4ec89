package dev.botyard.http.connections;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.StreamSettings;
import dev.botyard.platform.waiting.WaitingSettings;
import io.netty.channel.Channel;
import io.quarkus.arc.Unremovable;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** The room that all connections share. Each kind of stall has its own, so that a flood of one drops none of another. */
@Singleton
@Unremovable
class Connections {
    private static final long HEAP_PER_CONNECTION = 20 * 1024;
    private static final int BESIDES_WAITERS = 1000;

    /** For the database's connections, the jars and the logs. */
    private static final int RESERVED_FILES = 512;

    final Duration headerTime;

    /** A little longer than an {@link SlicedWriter}'s, which can drop one HTTP/2 stream and spare the others. */
    final Duration patience;

    final BufferBudget heads;
    final BufferBudget uploads;
    final BufferBudget unsent;

    /** The connections that wait for their client and for nothing else. Only the number of all connections limits it. */
    final BufferBudget quiet = new BufferBudget(Long.MAX_VALUE);

    private final long mostOpen;
    private final AtomicInteger open = new AtomicInteger();

    @Inject
    Connections(LimitSettings limits, StreamSettings streams, WaitingSettings waiting) {
        this(
                limits.headerTime(),
                streams.patience().plusSeconds(2),
                Runtime.getRuntime().maxMemory(),
                mostOpen(waiting.maxWaiters()));
    }

    Connections(Duration headerTime, Duration patience, long heap, long mostOpen) {
        this.headerTime = headerTime;
        this.patience = patience;
        this.heads = new BufferBudget(heap / 16);
        this.uploads = new BufferBudget(heap / 8);
        this.unsent = new BufferBudget(heap / 8);
        this.mostOpen = mostOpen;
    }

    void guard(Channel channel) {
        channel.pipeline().addFirst(new ConnectionGuard(this));
    }

    void opened() {
        if (open.incrementAndGet() > mostOpen) {
            quiet.dropWorst();
        }
    }

    void closed() {
        open.decrementAndGet();
    }

    private static long mostOpen(int waiters) {
        long forHeap =
                Math.max(Runtime.getRuntime().maxMemory() / HEAP_PER_CONNECTION, (long) waiters + BESIDES_WAITERS);
        if (ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system) {
            long files = system.getMaxFileDescriptorCount();
            return files > 0 ? Math.min(forHeap, Math.max(files / 2, files - RESERVED_FILES)) : forHeap;
        }
        return forHeap;
    }
}
