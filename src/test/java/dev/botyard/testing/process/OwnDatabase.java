package dev.botyard.testing.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Reaches a service's own PostgreSQL the way docs/running.md tells an operator to. */
public record OwnDatabase(Path dataFolder) {
    private static final int PORT_LINE = 3;

    public Path passwordFile() {
        return dataFolder.resolve("postgres/password");
    }

    public Path pidFile() {
        return dataFolder.resolve("postgres/cluster/postmaster.pid");
    }

    public String log() throws IOException {
        return Files.readString(dataFolder.resolve("postgres.log"));
    }

    public Connection connect(String password) throws IOException, SQLException {
        String port = Files.readAllLines(pidFile()).get(PORT_LINE);
        return DriverManager.getConnection("jdbc:postgresql://127.0.0.1:" + port + "/postgres", "botyard", password);
    }

    /** The first column of the first row. */
    public String query(String sql) throws IOException, SQLException {
        try (var connection = connect(Files.readString(passwordFile()));
                var statement = connection.createStatement();
                var rows = statement.executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
