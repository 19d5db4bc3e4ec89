package dev.botyard.platform.db;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.Status;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Plain JDBC for the statements that every move pays for, where a Hibernate session would cost more than the rules and
 * the database together. Inside a transaction it shares that transaction's connection.
 */
@Singleton
public class Sql {
    /** Makes a value of a result's rows. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(ResultSet rows) throws SQLException;
    }

    /** Statements that go to the server in one round trip. Each sees what was committed when its own turn came. */
    public static final class Pipeline {
        private final StringBuilder text = new StringBuilder();
        private final List<@Nullable Object> values = new ArrayList<>();

        public Pipeline then(String statement, @Nullable Object... parameters) {
            text.append(statement).append(';');
            Collections.addAll(values, parameters);
            return this;
        }
    }

    private final DataSource pool;
    private final TransactionSettings settings;
    private final TransactionSynchronizationRegistry transaction;

    Sql(DataSource pool, TransactionSettings settings, TransactionSynchronizationRegistry transaction) {
        this.transaction = transaction;
        this.pool = pool;
        this.settings = settings;
    }

    public static Pipeline of(String statement, @Nullable Object... parameters) {
        return new Pipeline().then(statement, parameters);
    }

    /** Runs statements, and reads the rows of the last, which is a query. */
    public <T> T query(Pipeline queries, Reader<T> reader) {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = prepare(connection, queries)) {
            bind(statement, queries.values);
            statement.execute();
            ResultSet last = statement.getResultSet();
            while (statement.getMoreResults(PreparedStatement.KEEP_CURRENT_RESULT) || statement.getUpdateCount() >= 0) {
                last = statement.getResultSet();
            }
            try (ResultSet rows = last) {
                return reader.read(rows);
            }
        } catch (SQLException failure) {
            throw new PersistenceException(failure);
        }
    }

    public void update(Pipeline updates) {
        if (updates.text.isEmpty()) {
            return;
        }
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = prepare(connection, updates)) {
            bind(statement, updates.values);
            statement.execute();
        } catch (SQLException failure) {
            throw new PersistenceException(failure);
        }
    }

    /**
     * For the very last statements of a transaction. They take its commit along, which saves a round trip, unless
     * Hibernate may still have rows to write.
     */
    public void finishWith(Pipeline updates) {
        boolean commits = !updates.text.isEmpty() && transaction.getResource(HibernateOpening.class) == null;
        update(commits ? updates.then("COMMIT") : updates);
    }

    /** Leaves the commit of the caller's transaction, if there is one, to the transaction manager. */
    void awaitHibernate() {
        if (transaction.getTransactionStatus() == Status.STATUS_ACTIVE) {
            transaction.putResource(HibernateOpening.class, true);
        }
    }

    /** Sends the settings by themselves, if the caller's transaction still needs them. */
    void openTransaction() {
        if (!settings.areSentEachTime()) {
            return;
        }
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            String opening = settings.openingFor(connection);
            if (!opening.isEmpty()) {
                statement.execute(opening);
            }
        } catch (SQLException failure) {
            throw new PersistenceException(failure);
        }
    }

    private PreparedStatement prepare(Connection connection, Pipeline pipeline) throws SQLException {
        return connection.prepareStatement(settings.openingFor(connection) + pipeline.text);
    }

    /**
     * The server infers a single value's type, since a typed value where a null was would have it plan again. An id is
     * never null, and is typed: the driver splits a round trip before a query of texts that has an untyped value.
     */
    private static void bind(PreparedStatement statement, List<@Nullable Object> values) throws SQLException {
        int index = 1;
        for (Object value : values) {
            if (value instanceof UUID || (value != null && value.getClass().isArray())) {
                statement.setObject(index++, value);
            } else {
                statement.setObject(index++, value == null ? null : text(value), Types.OTHER);
            }
        }
    }

    /** Java puts a plus before a year past 9999, and PostgreSQL would read that as a time zone. */
    private static String text(Object value) {
        return value instanceof Instant ? value.toString().replace("+", "") : value.toString();
    }
}
