package dev.botyard.platform.waiting;

import dev.botyard.platform.db.Pooler;
import dev.botyard.platform.db.UnpooledConnections;
import io.agroal.api.AgroalDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** One connection that carries hints both ways. It is not the pool's, which must never lend one that listens. */
final class NotificationConnection implements AutoCloseable {
    /** PostgreSQL refuses a payload of 8,000 bytes. */
    private static final int FULL_PAYLOAD = 7_500;

    private static final Pattern SPACE = Pattern.compile(" ");

    private final Connection connection;
    private boolean listening;
    private int session;

    private NotificationConnection(Connection connection) {
        this.connection = connection;
    }

    static NotificationConnection open(AgroalDataSource pool) throws SQLException {
        NotificationConnection line = new NotificationConnection(UnpooledConnections.open(pool));
        try {
            line.requireWritable();
            line.listenIfPossible(pool);
        } catch (SQLException failure) {
            line.close();
            throw failure;
        }
        return line;
    }

    /** False behind a pooler in transaction mode, where the line can only send. */
    boolean isListening() {
        return listening;
    }

    /** Shows that the line is alive, and has not been left on a former primary that nobody else uses. */
    void requireWritable() throws SQLException {
        if (UnpooledConnections.isReadOnly(connection)) {
            throw new SQLException("The database is read-only");
        }
    }

    void send(Collection<Topic> topics) throws SQLException {
        try (PreparedStatement statement =
                connection.prepareStatement("select pg_notify('botyard_hints', payload) from unnest(?) as payload")) {
            statement.setArray(
                    1, connection.createArrayOf("text", payloads(topics).toArray()));
            statement.execute();
        }
    }

    /** The other instances' hints, as soon as there are some or the time is up. */
    List<Topic> receive(int millis) throws SQLException {
        PGConnection postgres = connection.unwrap(PGConnection.class);
        List<Topic> topics = new ArrayList<>();
        for (PGNotification notification : postgres.getNotifications(millis)) {
            if (notification.getPID() != session) {
                SPACE.splitAsStream(notification.getParameter()).map(Topic::new).forEach(topics::add);
            }
        }
        return topics;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    /** In a shared session, LISTEN would bring the hints to the pooler's other clients and not to us. */
    private void listenIfPossible(AgroalDataSource pool) throws SQLException {
        if (Pooler.adaptTo(connection)) {
            try (Connection other = UnpooledConnections.open(pool)) {
                if (Pooler.sharesSessions(connection, other)) {
                    return;
                }
            }
        }
        try (Statement statement = connection.createStatement()) {
            statement.execute("listen botyard_hints; set application_name = 'botyard-hints'");
        }
        session = Pooler.session(connection);
        listening = true;
    }

    private static List<String> payloads(Collection<Topic> topics) {
        List<String> payloads = new ArrayList<>();
        StringBuilder payload = new StringBuilder();
        for (Topic topic : topics) {
            payload.append(topic.name()).append(' ');
            if (payload.length() > FULL_PAYLOAD) {
                payloads.add(payload.toString());
                payload.setLength(0);
            }
        }
        if (!payload.isEmpty()) {
            payloads.add(payload.toString());
        }
        return payloads;
    }
}
