package dev.botyard.platform.waiting;

import dev.botyard.platform.UnpooledConnections;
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
final class HintLine implements AutoCloseable {
    /** PostgreSQL refuses a payload of 8,000 bytes. */
    private static final int FULL_PAYLOAD = 7_500;

    private static final Pattern SPACE = Pattern.compile(" ");

    private final Connection connection;

    private HintLine(Connection connection) {
        this.connection = connection;
    }

    static HintLine open(AgroalDataSource pool) throws SQLException {
        HintLine line = new HintLine(UnpooledConnections.open(pool));
        try (Statement statement = line.connection.createStatement()) {
            statement.execute("listen botyard_hints; set application_name = 'botyard-hints'");
        } catch (SQLException failure) {
            line.close();
            throw failure;
        }
        return line;
    }

    /** One round trip, even for no topics, so it also shows that the line is alive. */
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
            if (notification.getPID() != postgres.getBackendPID()) {
                SPACE.splitAsStream(notification.getParameter()).map(Topic::new).forEach(topics::add);
            }
        }
        return topics;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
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
