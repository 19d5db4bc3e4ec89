package dev.botyard.platform;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jboss.logging.Logger;

/** One step of background work that is taken again and again, so a lasting fault gets one line in the log. */
final class RepeatedStep {
    private static final Logger LOG = Logger.getLogger(RepeatedStep.class);

    private final String name;
    private final AtomicBoolean failing = new AtomicBoolean();

    RepeatedStep(String name) {
        this.name = name;
    }

    /** Returns whether there may be more to do right away, which is false after a failure. */
    boolean take(BooleanSupplier step) {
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
            if (!failing.getAndSet(true)) {
                LOG.warnf(failure, "%s failed and will keep trying", name);
            }
            return false;
        }
    }
}
