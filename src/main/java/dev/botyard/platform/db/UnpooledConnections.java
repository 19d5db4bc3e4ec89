package dev.botyard.platform.db;

import io.agroal.api.AgroalDataSource;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.postgresql.PGProperty;

/** Connections for work that must neither wait for the pool nor keep one of its connections. */
public final class UnpooledConnections {
    private static final int TIMEOUT_SECONDS = 5;

    private UnpooledConnections() {}

    /** Connects to the pool's database with the pool's login. */
    public static Connection open(AgroalDataSource pool) throws SQLException {
        var settings = pool.getConfiguration().connectionPoolConfiguration().connectionFactoryConfiguration();
        Properties properties = new Properties();
        properties.putAll(settings.jdbcProperties());
        Stream.concat(Stream.ofNullable(settings.principal()), settings.credentials().stream())
                .flatMap(secret ->
                        settings.securityProviders().stream().map(reader -> reader.getSecurityProperties(secret)))
                .filter(Objects::nonNull)
                .forEach(properties::putAll);
        PGProperty.CONNECT_TIMEOUT.set(properties, TIMEOUT_SECONDS);
        PGProperty.SOCKET_TIMEOUT.set(properties, TIMEOUT_SECONDS);
        return DriverManager.getConnection(settings.jdbcUrl(), properties);
    }

    /** True on a standby, and on a server that its operator has closed to writes. */
    public static boolean isReadOnly(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("show transaction_read_only")) {
            return row.next() && row.getBoolean(1);
        }
    }
}
