package dev.botyard.platform.db;

import dev.botyard.platform.BackgroundLoop;
import dev.botyard.platform.Refusal;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.narayana.jta.QuarkusTransactionException;
import jakarta.inject.Singleton;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.HeuristicRollbackException;
import jakarta.transaction.NotSupportedException;
import jakarta.transaction.RollbackException;
import jakarta.transaction.SystemException;
import jakarta.transaction.UserTransaction;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Runs work in a transaction of its own, and tells a database that is away from a fault of ours. */
@Singleton
public class Transactions {
    private static final Logger LOG = Logger.getLogger(Transactions.class);

    /** For the clock, and the short reads that wake waiters, so that no flood of requests can make a deadline late. */
    private static final int RESERVED_CONNECTIONS = 4;

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);
    private static final int MOST_TRIES = 5;
    private static final String CONFLICT_CODE = "database_conflict";
    private static final Duration RETRY_PAUSE = Duration.ofMillis(10);
    private static final Duration BETWEEN_DISK_WARNINGS = Duration.ofMinutes(1);

    private final AtomicBoolean away = new AtomicBoolean();
    private final LongAdder conflicts = new LongAdder();
    private final LongAdder diskFullErrors = new LongAdder();
    private final AtomicLong nextDiskWarning = new AtomicLong(System.nanoTime());
    private final DatabaseWatch watch;
    private final Semaphore requestConnections;
    private final UserTransaction transaction;

    Transactions(
            DatabaseWatch watch,
            @ConfigProperty(name = "quarkus.datasource.jdbc.max-size") int connections,
            UserTransaction transaction) {
        this.watch = watch;
        this.transaction = transaction;
        requestConnections = new Semaphore(Math.max(1, connections - RESERVED_CONNECTIONS), true);
    }

    /**
     * Returns only once the work is committed. Any exception rolls it back. Work that loses a deadlock is run again, so
     * it must leave nothing outside the database that a second run would not replace.
     */
    public <T> T call(Supplier<T> work) {
        return read(() -> QuarkusTransaction.requiringNew().call(work::get));
    }

    /** As {@link #call(Supplier)}, and rolls back unless the result passes the test. It cannot be nested in another. */
    public <T> T call(Supplier<T> work, Predicate<T> commits) {
        return read(() -> {
            try {
                transaction.begin();
                boolean commit = false;
                try {
                    T result = work.get();
                    commit = commits.test(result);
                    return result;
                } finally {
                    if (commit) {
                        transaction.commit();
                    } else {
                        transaction.rollback();
                    }
                }
            } catch (NotSupportedException
                    | SystemException
                    | RollbackException
                    | HeuristicMixedException
                    | HeuristicRollbackException failure) {
                throw new QuarkusTransactionException(failure);
            }
        });
    }

    public <T> PendingChange<T> prepare(Supplier<T> work) {
        return new PendingChange<>() {
            @Override
            public <R> R commitWith(Function<T, R> lastStep) {
                return call(() -> lastStep.apply(work.get()));
            }
        };
    }

    /** For one {@link Sql} query, which sees one moment by itself and so is spared a transaction's round trip. */
    public <T> T read(Supplier<T> work) {
        for (int tries = 1; ; tries++) {
            try {
                T result = watch.guard(() -> BackgroundLoop.runsThisThread() ? work.get() : inTurn(work));
                if (away.compareAndSet(true, false)) {
                    LOG.info("The database answers again");
                }
                return result;
            } catch (RuntimeException failure) {
                DatabaseTrouble trouble = DatabaseTrouble.behind(failure).orElseThrow(() -> failure);
                if (trouble.kind() != DatabaseTrouble.Kind.CONFLICT) {
                    throw report(trouble);
                }
                conflicts.increment();
                if (tries == MOST_TRIES) {
                    throw report(trouble);
                }
                // A random pause, so that two rivals do not meet again in step.
                LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(tries * RETRY_PAUSE.toNanos()));
            }
        }
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** Whether waiting is the cure. Work that lost every one of its tries may well be the cause of its conflicts. */
    public static boolean isOutage(Refusal refusal) {
        return refusal.kind() == Refusal.Kind.UNAVAILABLE && !refusal.code().equals(CONFLICT_CODE);
    }

    /** Whether the database takes no changes at present, as a standby does. Reads still work. */
    public boolean areReadOnly() {
        return watch.isReadOnly();
    }

    public long conflicts() {
        return conflicts.sum();
    }

    public long diskFullErrors() {
        return diskFullErrors.sum();
    }

    /** Tells the operator, in one line for a lasting trouble and not one per request, and words it for the caller. */
    private Refusal report(DatabaseTrouble trouble) {
        String message = trouble.cause().getMessage();
        return switch (trouble.kind()) {
            case CONFLICT -> {
                LOG.warnf("A transaction gave way to others %d times in a row: %s", MOST_TRIES, message);
                yield unavailable(CONFLICT_CODE, "This request kept colliding with others in the database.");
            }
            case DISK_FULL -> {
                diskFullErrors.increment();
                if (isDiskWarningDue()) {
                    LOG.errorf("The database's disk is full: %s", message);
                }
                yield unavailable("database_full", "The database's disk is full, and its operator must make room.");
            }
            case READ_ONLY -> {
                watch.suspectReadOnly();
                yield unavailable("database_unavailable", "The database takes no changes at present.");
            }
            case OUTAGE -> {
                if (away.compareAndSet(false, true)) {
                    LOG.warnf("The database is not answering: %s", message);
                }
                yield unavailable("database_unavailable", "The database is not answering.");
            }
        };
    }

    /** Small writes still succeed on a full disk, so nothing marks the end of the trouble. */
    private boolean isDiskWarningDue() {
        long now = System.nanoTime();
        long due = nextDiskWarning.get();
        return now - due >= 0 && nextDiskWarning.compareAndSet(due, now + BETWEEN_DISK_WARNINGS.toNanos());
    }

    private static Refusal unavailable(String code, String cause) {
        return new Refusal(Refusal.Kind.UNAVAILABLE, code, cause + " Send the same request again shortly.");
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
}
