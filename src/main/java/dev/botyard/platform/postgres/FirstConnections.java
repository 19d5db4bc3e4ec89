package dev.botyard.platform.postgres;

import io.agroal.api.AgroalDataSource;
import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** Fills the pool to its least size, so that neither Hibernate's start nor a first request waits for a login. */
final class FirstConnections {
    private static final Duration PAUSE = Duration.ofMillis(250);

    private FirstConnections() {}

    static void open(AgroalDataSource pool, Login login) {
        int size = pool.getConfiguration().connectionPoolConfiguration().minSize();
        Instant giveUp = Instant.now().plus(login.patience());
        while (true) {
            try {
                borrow(pool, size);
                return;
            } catch (SQLException failure) {
                if (!isSlowness(failure) || Instant.now().isAfter(giveUp)) {
                    throw login.explain(failure);
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    @SuppressWarnings("try")
    private static void borrow(AgroalDataSource pool, int count) throws SQLException {
        if (count > 0) {
            try (Connection unused = pool.getConnection()) {
                borrow(pool, count - 1);
            }
        }
    }

    /** The pool's own timeouts have no SQLSTATE. */
    private static boolean isSlowness(SQLException failure) {
        return failure.getSQLState() == null
                || failure.getCause() instanceof SocketTimeoutException
                || Login.isTooEarly(failure);
    }
}
