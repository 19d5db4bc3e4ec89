package dev.botyard.platform.db;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Takes the place, and the name, of Quarkus's own check, which would hang for as long as the database does. */
@Readiness
@Singleton
class DatabaseReadiness implements HealthCheck {
    private final DataSource pool;
    private final DatabaseWatch watch;

    DatabaseReadiness(DataSource pool, DatabaseWatch watch) {
        this.pool = pool;
        this.watch = watch;
    }

    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("Database connections health check")
                .status(isReady())
                .build();
    }

    private boolean isReady() {
        try {
            return !watch.isReadOnly() && watch.guard(this::answers);
        } catch (IllegalStateException away) {
            return false;
        }
    }

    private boolean answers() {
        try (Connection connection = pool.getConnection()) {
            return connection.isValid((int) DatabaseWatch.LONGEST_SILENCE.toSeconds());
        } catch (SQLException failure) {
            return false;
        }
    }
}
