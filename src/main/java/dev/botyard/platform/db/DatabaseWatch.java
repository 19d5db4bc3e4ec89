package dev.botyard.platform.db;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Refusal;
import io.agroal.api.AgroalDataSource;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Pings the database, and while it does not answer lets nobody wait for it. A caller's own timeout could not be this
 * short, because a lock or a slow statement looks the same to it as a dead link. The ping also learns whether the
 * database is read-only, and renews the pool when that ends.
 */
@Singleton
class DatabaseWatch {
    static final Duration LONGEST_SILENCE = Duration.ofSeconds(2);

    private static final Logger LOG = Logger.getLogger(DatabaseWatch.class);
    private static final Duration PAUSE = Duration.ofMillis(250);

    /** The SQLSTATEs of a failed connection and of a server that starts or stops. Any other is a server's answer. */
    private static final Pattern GONE = Pattern.compile("08.*|57P.*");

    private final AgroalDataSource pool;
    private final PooledConnections pooled;
    private final BackgroundLoop loop = new BackgroundLoop("database-watch", PAUSE, this::look);

    /** The threads that use the database, and whether each has been interrupted here. */
    private final Map<Thread, Boolean> callers = new ConcurrentHashMap<>();

    /** A session can stay read-only when new ones are not: it has an old default, or is on the wrong host. */
    private final AtomicBoolean staleSessions = new AtomicBoolean();

    private volatile boolean readOnly;
    private volatile @Nullable Connection line;
    private volatile @Nullable SQLException outage;

    DatabaseWatch(AgroalDataSource pool, PooledConnections pooled) {
        this.pool = pool;
        this.pooled = pooled;
    }

    /** Does work that uses the database. If that is away, or goes, the work fails with an SQLException as its cause. */
    <T> T guard(Supplier<T> work) {
        callers.put(Thread.currentThread(), false);
        try {
            failIfAway();
            return work.get();
        } catch (Refusal refusal) {
            failIfAway();
            throw refusal;
        } finally {
            if (Boolean.TRUE.equals(callers.remove(Thread.currentThread()))) {
                Thread.interrupted();
            }
        }
    }

    boolean isReadOnly() {
        return readOnly;
    }

    /** A pooled connection has refused a write. */
    void suspectReadOnly() {
        staleSessions.set(true);
    }

    private void failIfAway() {
        SQLException cause = outage;
        if (cause != null) {
            throw new IllegalStateException(cause);
        }
    }

    private boolean look() {
        boolean stale = staleSessions.getAndSet(false);
        if (stale) {
            hangUp();
        }
        boolean wasConnected = line != null;
        try {
            follow(pingFindsReadOnly(), stale);
            outage = null;
        } catch (SQLException failure) {
            hangUp();
            staleSessions.compareAndSet(false, stale);
            if (wasConnected && !(failure.getCause() instanceof SocketTimeoutException)) {
                // Perhaps only this one connection was closed.
                return true;
            }
            if (!GONE.matcher(String.valueOf(failure.getSQLState())).matches()) {
                outage = null;
            } else if (outage == null) {
                outage = failure;
                releaseCallers();
            }
        }
        return false;
    }

    private void follow(boolean foundReadOnly, boolean stale) {
        if (foundReadOnly) {
            staleSessions.set(true);
            if (!readOnly) {
                readOnly = true;
                LOG.warn("The database is read-only, so changes are refused");
            }
        } else if (stale) {
            // The pool does this on a thread of its own, so the instance is ready only at the next look.
            pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
        } else if (readOnly) {
            readOnly = false;
            LOG.info("The database takes changes again");
        }
    }

    private boolean pingFindsReadOnly() throws SQLException {
        Connection connection = line;
        if (connection == null) {
            connection = UnpooledConnections.open(pool);
            line = connection;
            connection.setNetworkTimeout(Runnable::run, (int) LONGEST_SILENCE.toMillis());
        }
        return UnpooledConnections.isReadOnly(connection);
    }

    /** An interrupt ends a wait for a connection, and only closing its socket ends a wait for an answer. */
    private void releaseCallers() {
        for (Thread caller : callers.keySet()) {
            callers.computeIfPresent(caller, (thread, interrupted) -> {
                thread.interrupt();
                return true;
            });
        }
        pooled.abortAll();
        pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
    }

    private void hangUp() {
        Connection connection = line;
        line = null;
        if (connection != null) {
            try {
                connection.close();
            } catch (SQLException failure) {
                LOG.debug("The watch's connection did not close cleanly", failure);
            }
        }
    }

    void start(@Observes StartupEvent event) {
        loop.start(1);
    }

    void stop(@Observes ShutdownEvent event) {
        loop.stop();
        hangUp();
    }
}
