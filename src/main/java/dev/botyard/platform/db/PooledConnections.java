package dev.botyard.platform.db;

import io.agroal.api.AgroalPoolInterceptor;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.QueryExecutor;

/** Knows the pool's connections, borrowed or not, so that they can be closed under the threads that wait on them. */
@Singleton
class PooledConnections implements AgroalPoolInterceptor {
    /** The socketTimeout of application.properties. It is short because one silent login holds up all later ones. */
    private static final int LOGIN_MILLIS = 10_000;

    private static final int STATEMENT_MILLIS = 60_000;

    private final Set<QueryExecutor> open = ConcurrentHashMap.newKeySet();

    @Override
    public void onConnectionCreate(Connection connection) {
        open.removeIf(QueryExecutor::isClosed);
        try {
            BaseConnection own = connection.unwrap(BaseConnection.class);
            open.add(own.getQueryExecutor());
            if (own.getNetworkTimeout() == LOGIN_MILLIS) {
                own.setNetworkTimeout(Runnable::run, STATEMENT_MILLIS);
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    void abortAll() {
        open.forEach(QueryExecutor::abort);
    }
}
