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
    private final Set<QueryExecutor> open = ConcurrentHashMap.newKeySet();

    @Override
    public void onConnectionCreate(Connection connection) {
        open.removeIf(QueryExecutor::isClosed);
        try {
            open.add(connection.unwrap(BaseConnection.class).getQueryExecutor());
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    void abortAll() {
        open.forEach(QueryExecutor::abort);
    }
}
