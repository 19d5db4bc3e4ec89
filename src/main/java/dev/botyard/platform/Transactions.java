package dev.botyard.platform;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.narayana.jta.QuarkusTransactionException;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs work in a transaction of its own, and tells a database that is away from a fault of ours. */
@Singleton
public class Transactions {
    private static final Logger LOG = Logger.getLogger(Transactions.class);

    /** The SQLSTATE classes of bad data, a broken constraint and a bad statement, which no retry would cure. */
    private static final Pattern OUR_FAULT = Pattern.compile("(22|23|42).*");

    /** For the clock, and the short reads that wake waiters, so that no flood of requests can make a deadline late. */
    private static final int RESERVED_CONNECTIONS = 4;

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

    private final AtomicBoolean away = new AtomicBoolean();
    private final DatabaseWatch watch;
    private final Semaphore requestConnections;

    Transactions(DatabaseWatch watch, @ConfigProperty(name = "quarkus.datasource.jdbc.max-size") int connections) {
        this.watch = watch;
        requestConnections = new Semaphore(Math.max(1, connections - RESERVED_CONNECTIONS), true);
    }

    /** Returns only once the work is committed. Any exception rolls it back. */
    public <T> T call(Supplier<T> work) {
        return read(() -> QuarkusTransaction.requiringNew().call(work::get));
    }

    /** For one {@link Sql} query, which sees one moment by itself and so is spared a transaction's round trip. */
    public <T> T read(Supplier<T> work) {
        try {
            T result = watch.guard(() -> BackgroundLoop.runsThisThread() ? work.get() : inTurn(work));
            if (away.compareAndSet(true, false)) {
                LOG.info("The database answers again");
            }
            return result;
        } catch (RuntimeException failure) {
            Throwable outage = outageBehind(failure);
            if (outage == null) {
                throw failure;
            }
            // One line for a whole outage, not one per request.
            if (away.compareAndSet(false, true)) {
                LOG.warnf("The database is not answering: %s", outage.getMessage());
            }
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "database_unavailable",
                    "The database is not answering. Send the same request again shortly.");
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    private <T> T inTurn(Supplier<T> work) {
        if (!awaitConnection()) {
            throw Refusal.busy("Too many requests are waiting for the database. Send this one again shortly.");
        }
        try {
            return work.get();
        } finally {
            requestConnections.release();
        }
    }

    private boolean awaitConnection() {
        try {
            return requestConnections.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    static @Nullable Throwable outageBehind(RuntimeException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            // A caller who gives up on a connection interrupts the pool's thread, which may be opening another's.
            if (cause instanceof InterruptedException) {
                return failure;
            }
            if (cause instanceof SQLException sql) {
                return OUR_FAULT
                                .matcher(requireNonNullElse(sql.getSQLState(), ""))
                                .matches()
                        ? null
                        : sql;
            }
        }
        return failure instanceof QuarkusTransactionException ? failure : null;
    }
}
