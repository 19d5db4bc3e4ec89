package dev.botyard.platform.db;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;
import org.postgresql.PGProperty;

/** Recognises a pooler such as PgBouncer, which may give each transaction of a connection to another session. */
public final class Pooler {
    private static final int PROBES = 10;

    private Pooler() {}

    /**
     * Returns whether a new connection leads to a pooler, which greets its clients with a made-up process id. If so, the
     * connection stops naming its statements, since few poolers carry names between sessions. The URL can overrule that.
     */
    public static boolean adaptTo(Connection connection) throws SQLException {
        PGConnection postgres = connection.unwrap(PGConnection.class);
        if (session(connection) == postgres.getBackendPID()) {
            return false;
        }
        if (!connection.getMetaData().getURL().contains(PGProperty.PREPARE_THRESHOLD.getName() + "=")) {
            postgres.setPrepareThreshold(0);
        }
        return true;
    }

    /** Whether the pooler is in transaction mode. It then soon moves one connection, or lends its session to the other. */
    public static boolean sharesSessions(Connection one, Connection other) throws SQLException {
        for (int probe = 0; probe < PROBES; probe++) {
            int first = session(one);
            if (session(one) != first || session(other) == first || session(one) != first) {
                return true;
            }
        }
        return false;
    }

    /** The id of the server process that answers. */
    public static int session(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("select pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }
}
