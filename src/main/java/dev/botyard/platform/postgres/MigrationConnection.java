package dev.botyard.platform.postgres;

import dev.botyard.platform.db.Pooler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * The one connection of an attempt to migrate. Flyway gets it however many it asks for, so that a migration and its
 * line in the history commit together, and a pooler needs to spare only one server connection.
 */
final class MigrationConnection implements AutoCloseable {
    /** Lifts the limits that the server, the database or the user may have by default. The argument is "local". */
    private static final String NO_TIME_LIMITS = """
            select set_config(name, '0', %s) from pg_settings
            where name in ('statement_timeout', 'transaction_timeout', 'lock_timeout', 'idle_session_timeout');
            """;

    /** Games queue behind a waiting lock, so that wait is short. An instance that has vanished loses its locks. */
    private static final String IN_EACH_TRANSACTION = "set transaction isolation level read committed;"
            + NO_TIME_LIMITS.formatted(true)
            + "set local lock_timeout = '250ms'; set local idle_in_transaction_session_timeout = '2min'";

    /** The start of another user's transaction is hidden. */
    private static final String LOCK_HOLDERS = """
            select coalesce(string_agg(format('process %s (%s)', pid,
                       coalesce(nullif(application_name, ''), usename, 'autovacuum')), ', ' order by pid),
                   'a transaction that has since ended')
            from pg_stat_activity
            where datname = current_database() and pid <> pg_backend_pid()
              and (xact_start is null or xact_start < now() - interval '250ms')
              and pid in (select pid from pg_locks where locktype = 'relation' and granted)
            """;

    private final Connection connection;

    MigrationConnection(Connection connection) {
        this.connection = connection;
    }

    /** Returns whether the connection leads to a pooler, where a session's settings would reach other clients. */
    boolean setUp() throws SQLException {
        boolean pooler = Pooler.adaptTo(connection);
        if (!pooler) {
            execute(NO_TIME_LIMITS.formatted(false) + "set tcp_keepalives_idle = 60");
        }
        return pooler;
    }

    String lockHolders() throws SQLException {
        return text(LOCK_HOLDERS);
    }

    DataSource forFlyway() {
        var lent = (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Connection.class},
                (proxy, method, arguments) -> lend(method, arguments));
        return new PGSimpleDataSource() {
            private static final long serialVersionUID = 1L;

            @Override
            public Connection getConnection() {
                return lent;
            }
        };
    }

    private @Nullable Object lend(Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("close")) {
            return null;
        }
        if (method.getName().equals("setAutoCommit") && arguments[0].equals(false) && connection.getAutoCommit()) {
            connection.setAutoCommit(false);
            execute(IN_EACH_TRANSACTION);
            return null;
        }
        try {
            return method.invoke(connection, arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getTargetException();
        }
    }

    void execute(String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private String text(String query) throws SQLException {
        try (var statement = connection.createStatement();
                var rows = statement.executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }

    /** From another thread. A server that only lost its client would work on, and keep its locks. */
    void cancel() throws SQLException {
        connection.unwrap(PGConnection.class).cancelQuery();
        connection.abort(Runnable::run);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
