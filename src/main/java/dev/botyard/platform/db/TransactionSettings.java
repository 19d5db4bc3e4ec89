package dev.botyard.platform.db;

import io.agroal.api.AgroalPoolInterceptor;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;

/**
 * What every transaction relies on, whatever the server's defaults. A connection of our own is set up once. A pooler
 * would lose those settings and leak them to its other clients, so there each transaction opens with them.
 */
@Singleton
class TransactionSettings implements AgroalPoolInterceptor {
    /** An answer promises that the change is on disk. Every level of synchronous_commit but "off" waits for that. */
    private static final String LIMITS = """
            select set_config('lock_timeout', '5s', %1$b), set_config('statement_timeout', '15s', %1$b),
                set_config('idle_in_transaction_session_timeout', '30s', %1$b),
                set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), %1$b);
            """;

    /** Whoever has waited for a row's lock must then see what its holder wrote. */
    private static final String ISOLATION = "transaction isolation level read committed;";

    private static final String FOR_SESSION = "set session characteristics as " + ISOLATION + LIMITS.formatted(false);
    private static final String FOR_TRANSACTION = "set " + ISOLATION + LIMITS.formatted(true);
    private static final String FOR_LONE_QUERY = LIMITS.formatted(true);

    private volatile boolean behindPooler;

    @Override
    public void onConnectionCreate(Connection connection) {
        try {
            setUp(connection.unwrap(BaseConnection.class));
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** After {@link PooledConnections}, so that an outage can end a set-up that hangs. */
    @Override
    public int getPriority() {
        return 1;
    }

    boolean areSentEachTime() {
        return behindPooler;
    }

    /** The statements, if any, that must go before this connection's next one. */
    String openingFor(Connection connection) throws SQLException {
        if (!behindPooler || connection.unwrap(BaseConnection.class).getTransactionState() != TransactionState.IDLE) {
            return "";
        }
        return connection.getAutoCommit() ? FOR_LONE_QUERY : FOR_TRANSACTION;
    }

    private void setUp(BaseConnection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            if (Pooler.adaptTo(connection)) {
                behindPooler = true;
            } else {
                statement.execute(FOR_SESSION);
            }
        } catch (SQLException failure) {
            // The pool forgets such a connection without closing it.
            connection.close();
            throw failure;
        }
    }
}
