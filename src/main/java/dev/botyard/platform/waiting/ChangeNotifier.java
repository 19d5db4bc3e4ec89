package dev.botyard.platform.waiting;

import dev.botyard.platform.BackgroundLoop;
import io.agroal.api.AgroalDataSource;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/**
 * Tells every instance that a topic is worth another look. A hint carries no data and may be lost. {@code NOTIFY} takes
 * a cluster-wide lock at commit, so hints leave in batches, apart from the transactions that caused them.
 */
@Singleton
public class ChangeNotifier {
    private static final Logger LOG = Logger.getLogger(ChangeNotifier.class);
    private static final long BATCH_MILLIS = 20;
    private static final Duration RECONNECT_PAUSE = Duration.ofMillis(500);

    /** A line that the network dropped in silence shows only when something is sent. */
    private static final int BATCHES_PER_PING = 100;

    private final AgroalDataSource pool;
    private final TransactionSynchronizationRegistry transaction;
    private final boolean shared;
    private final List<Consumer<Topic>> listeners = new CopyOnWriteArrayList<>();
    private final Set<Topic> unsent = ConcurrentHashMap.newKeySet();
    private final BackgroundLoop loop = new BackgroundLoop("hints", RECONNECT_PAUSE, this::keepLine);
    private volatile boolean heard;
    private volatile boolean stopping;
    private boolean warnedOfPooler;

    ChangeNotifier(
            AgroalDataSource pool,
            TransactionSynchronizationRegistry transaction,
            @ConfigProperty(name = "botyard.hints.enabled", defaultValue = "true") boolean shared) {
        this.pool = pool;
        this.transaction = transaction;
        this.shared = shared;
    }

    /** Inside a transaction, the hint goes out if and when that commits. It never blocks and never fails. */
    public void send(Topic topic) {
        if (transaction.getTransactionStatus() != Status.STATUS_ACTIVE) {
            sendNow(topic);
            return;
        }
        transaction.registerInterposedSynchronization(new Synchronization() {
            @Override
            public void beforeCompletion() {}

            @Override
            public void afterCompletion(int status) {
                if (status == Status.STATUS_COMMITTED) {
                    sendNow(topic);
                }
            }
        });
    }

    /** For a committed change of which this instance's watchers have been told directly. */
    public void sendToOthers(Topic topic) {
        if (shared) {
            unsent.add(topic);
        }
    }

    /** The listener gets every hint, on threads that it must not hold up. */
    public void onHint(Consumer<Topic> listener) {
        listeners.add(listener);
    }

    /** Whether the other instances' hints can arrive at present. */
    public boolean areHeard() {
        return heard;
    }

    private void sendNow(Topic topic) {
        sendToOthers(topic);
        deliver(topic);
    }

    private void deliver(Topic topic) {
        listeners.forEach(listener -> listener.accept(topic));
    }

    private boolean keepLine() {
        try (NotificationConnection line = NotificationConnection.open(pool)) {
            heard = line.isListening();
            if (!heard && !warnedOfPooler) {
                warnedOfPooler = true;
                LOG.warn(
                        "A pooler in transaction mode passes on no hints, so this instance looks for the others'"
                                + " changes five times a second. Set BOTYARD_HINTS_ENABLED=false to accept that, or use session mode.");
            }
            for (long batch = 1; !stopping; batch++) {
                listen(line);
                if (!unsent.isEmpty()) {
                    line.send(takeUnsent());
                }
                if (batch % BATCHES_PER_PING == 0) {
                    line.requireWritable();
                }
            }
        } catch (SQLException failure) {
            if (heard) {
                LOG.infof("The connection for hints is lost, so waiters are polled for: %s", failure.getMessage());
            } else {
                unsent.clear();
            }
        } finally {
            heard = false;
        }
        return false;
    }

    private void listen(NotificationConnection line) throws SQLException {
        long start = System.nanoTime();
        long left = BATCH_MILLIS;
        while (left > 0) {
            line.receive((int) left).forEach(this::deliver);
            left = BATCH_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        }
    }

    private List<Topic> takeUnsent() {
        List<Topic> topics = List.copyOf(unsent);
        topics.forEach(unsent::remove);
        return topics;
    }

    void start(@Observes StartupEvent event) {
        if (shared) {
            loop.start(1);
        }
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
        loop.stop();
    }
}
