package dev.botyard.platform.postgres;

import dev.botyard.platform.startup.StartupFailure;
import java.io.IOException;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.postgresql.PGProperty;

/** A start's patient way into a database. No message quotes the URL, which may hold a password. */
final class Login {
    private final String settings;
    private final String url;
    private final Properties properties = new Properties();
    private final Duration patience;
    private final String address;

    /** @param settings how the names of the variables for this login begin, such as QUARKUS_DATASOURCE */
    Login(String settings, String url, Map<?, ?> driverProperties, Duration patience) {
        this.settings = settings;
        this.url = url;
        this.patience = patience;
        properties.putAll(driverProperties);
        // The pool's connectTimeout stands: the kernel accepts a connection, however busy the server is.
        PGProperty.LOGIN_TIMEOUT.set(properties, 0);
        PGProperty.SOCKET_TIMEOUT.set(properties, (int) patience.toSeconds());
        PGProperty.SSL_RESPONSE_TIMEOUT.set(properties, (int) patience.toMillis());
        PGProperty.TCP_KEEP_ALIVE.set(properties, true);
        Properties parts = Driver.parseURL(url, properties);
        if (parts == null || parts.getProperty("PGHOST").contains("@")) {
            throw new StartupFailure(
                    settings + "_JDBC_URL is not a JDBC URL for PostgreSQL.",
                    "Write it as jdbc:postgresql://HOST:PORT/DATABASE, with the login in " + account() + ".");
        }
        address = parts.getProperty("PGHOST") + ":" + parts.getProperty("PGPORT");
    }

    Duration patience() {
        return patience;
    }

    /** Gives a connection that waits for an answer as long as it takes. */
    Connection open() throws SQLException {
        Connection connection = DriverManager.getConnection(url, properties);
        String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
        // SQL_ASCII stores any bytes unchanged. Every other encoding refuses some names and scripts.
        if (!"UTF8".equals(encoding) && !"SQL_ASCII".equals(encoding)) {
            connection.close();
            throw new StartupFailure(
                    "The database at " + address + " has the encoding " + encoding + ", which cannot hold all text.",
                    "Create one with createdb --encoding UTF8 --template template0.");
        }
        connection.setNetworkTimeout(Runnable::run, 0);
        return connection;
    }

    /** Whether the server is starting up, or has no connection free. */
    static boolean isTooEarly(SQLException refusal) {
        return String.valueOf(refusal.getSQLState()).matches("57P03|53300");
    }

    StartupFailure explain(SQLException e) {
        return switch (String.valueOf(e.getSQLState())) {
            case "28000", "28P01", "08004" ->
                new StartupFailure(
                        "PostgreSQL at " + address + " refused the login: " + e.getMessage(),
                        "Check " + account() + ".");
            case "3D000" ->
                new StartupFailure(
                        "PostgreSQL at " + address + " has no database of the name in the URL.",
                        "Create it, or correct " + settings + "_JDBC_URL.");
            default ->
                new StartupFailure(
                        "PostgreSQL at " + address + " cannot be reached: " + reason(e),
                        "Start that server or correct " + settings + "_JDBC_URL. With no URL set, Botyard runs a"
                                + " PostgreSQL of its own.");
        };
    }

    private String account() {
        return settings + "_USERNAME and " + settings + "_PASSWORD";
    }

    private static String reason(SQLException e) {
        if (e.getCause() instanceof UnknownHostException) {
            return "unknown host";
        }
        return String.valueOf((e.getCause() instanceof IOException network ? network : e).getMessage());
    }
}
