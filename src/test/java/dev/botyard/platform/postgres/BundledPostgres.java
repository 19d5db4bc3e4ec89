package dev.botyard.platform.postgres;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;

/** An empty database on the PostgreSQL that Botyard brings, for a test that must fill it before a service starts. */
public final class BundledPostgres implements AutoCloseable {
    private final EmbeddedPostgres server = EmbeddedPostgres.start(DataFolder.throwaway());
    private final Map<String, String> login = server.connectionProperties();
    private final String url = "jdbc:postgresql://" + login.get("PGHOST") + ":" + login.get("PGPORT") + "/postgres";

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, login.get("user"), login.get("password"));
    }

    /** The settings that point a service at this server. */
    public Map<String, String> environment() {
        return Map.of(
                "QUARKUS_DATASOURCE_JDBC_URL",
                url,
                "QUARKUS_DATASOURCE_USERNAME",
                login.get("user"),
                "QUARKUS_DATASOURCE_PASSWORD",
                login.get("password"));
    }

    @Override
    public void close() {
        server.close();
    }
}
