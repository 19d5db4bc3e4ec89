package dev.botyard.platform.postgres;

import dev.botyard.platform.startup.StartupFailure;
import java.io.IOException;
import java.net.UnknownHostException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.postgresql.PGProperty;

/** Tries the configured server once, to say what is wrong. No message quotes the URL, which may hold a password. */
final class ExternalPostgres {
    private static final int TIMEOUT_SECONDS = 10;

    private ExternalPostgres() {}

    static void check(String url, Optional<String> user, Optional<String> password) {
        String address = address(url);
        var properties = new Properties();
        user.ifPresent(name -> PGProperty.USER.set(properties, name));
        password.ifPresent(secret -> PGProperty.PASSWORD.set(properties, secret));
        PGProperty.LOGIN_TIMEOUT.set(properties, TIMEOUT_SECONDS);
        try (var connection = DriverManager.getConnection(url, properties)) {
            String encoding = connection.unwrap(PGConnection.class).getParameterStatus("server_encoding");
            // SQL_ASCII stores any bytes unchanged. Every other encoding refuses some names and scripts.
            if (!"UTF8".equals(encoding) && !"SQL_ASCII".equals(encoding)) {
                throw new StartupFailure(
                        "The database at " + address + " has the encoding " + encoding
                                + ", which cannot hold all text.",
                        "Create one with createdb --encoding UTF8 --template template0.");
            }
        } catch (SQLException e) {
            throw explain(e, address);
        }
    }

    private static String address(String url) {
        Properties parts = Driver.parseURL(url, null);
        if (parts == null || parts.getProperty("PGHOST").contains("@")) {
            throw new StartupFailure(
                    "QUARKUS_DATASOURCE_JDBC_URL is not a JDBC URL for PostgreSQL.",
                    "Write it as jdbc:postgresql://HOST:PORT/DATABASE, with the login in QUARKUS_DATASOURCE_USERNAME"
                            + " and QUARKUS_DATASOURCE_PASSWORD.");
        }
        return parts.getProperty("PGHOST") + ":" + parts.getProperty("PGPORT");
    }

    private static StartupFailure explain(SQLException e, String address) {
        return switch (String.valueOf(e.getSQLState())) {
            case "28000", "28P01", "08004" ->
                new StartupFailure(
                        "PostgreSQL at " + address + " refused the login: " + e.getMessage(),
                        "Check QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD.");
            case "3D000" ->
                new StartupFailure(
                        "PostgreSQL at " + address + " has no database of the name in the URL.",
                        "Create it, or correct QUARKUS_DATASOURCE_JDBC_URL.");
            default ->
                new StartupFailure(
                        "PostgreSQL at " + address + " cannot be reached: " + reason(e),
                        "Start that server or correct QUARKUS_DATASOURCE_JDBC_URL. Without that setting, Botyard runs"
                                + " a PostgreSQL of its own.");
        };
    }

    private static String reason(SQLException e) {
        if (e.getCause() instanceof UnknownHostException) {
            return "unknown host";
        }
        return String.valueOf((e.getCause() instanceof IOException network ? network : e).getMessage());
    }
}
