package dev.botyard.platform.postgres;

import static java.util.stream.Collectors.joining;

import dev.botyard.platform.startup.StartupFailure;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.configuration.Configuration;
import org.flywaydb.core.internal.command.DbMigrate;
import org.flywaydb.core.internal.exception.FlywayMigrateException;
import org.flywaydb.core.internal.info.MigrationInfoImpl;
import org.flywaydb.database.postgresql.PostgreSQLAdvisoryLockTemplate;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;
import org.jspecify.annotations.Nullable;

/** Brings the tables up to date. Whatever is in the way for now is named in the log and waited for, without limit. */
final class Migrations {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    /** These call each attempt that gives way an error, and advise restoring a backup. */
    private static final List<Logger> ALARMISTS = List.of(
            Logger.getLogger(DbMigrate.class.getName()),
            Logger.getLogger(PostgreSQLAdvisoryLockTemplate.class.getName()));

    private final Configuration configuration;
    private final Login login;
    private final Consumer<String> log;
    private final Set<String> said = new HashSet<>();
    private volatile @Nullable MigrationConnection current;
    private volatile boolean stopped;

    Migrations(Configuration configuration, Login login, Consumer<String> log) {
        this.configuration = configuration;
        this.login = login;
        this.log = log;
        ALARMISTS.forEach(logger -> logger.setFilter(entry -> entry.getLevel().intValue() < Level.SEVERE.intValue()));
    }

    void run() {
        // Quarkus lets a start finish before it heeds a signal to stop.
        var onSignal = new Thread(this::stop);
        unlessStopping(() -> Runtime.getRuntime().addShutdownHook(onSignal));
        try {
            while (!stopped && !attempt()) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        } catch (SQLException | FlywayException failure) {
            if (!stopped) {
                throw new IllegalStateException(failure);
            }
        } finally {
            unlessStopping(() -> Runtime.getRuntime().removeShutdownHook(onSignal));
        }
        if (stopped) {
            throw new StartupFailure("It was told to stop while starting.", "The next start carries on from there.");
        }
    }

    private void unlessStopping(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
        } catch (IllegalStateException shutdownInProgress) {
            stopped = true;
        }
    }

    private void stop() {
        stopped = true;
        var connection = current;
        if (connection != null) {
            try {
                connection.cancel();
            } catch (SQLException closed) {
                // Between attempts there is nothing to cancel.
            }
        }
    }

    private boolean attempt() throws SQLException {
        MigrationConnection connection;
        try {
            connection = new MigrationConnection(login.open());
        } catch (SQLException refusal) {
            if (!Login.isTooEarly(refusal)) {
                throw login.explain(refusal);
            }
            say("Waiting for the database to take a connection: " + refusal.getMessage());
            return false;
        }
        current = connection;
        try (connection) {
            try {
                if (!stopped) {
                    migrate(connection);
                }
                return true;
            } catch (FlywayException failure) {
                say(obstacle(failure, connection));
                return false;
            }
        }
    }

    private void migrate(MigrationConnection connection) throws SQLException {
        boolean pooler = connection.setUp();
        Flyway flyway = flyway(connection, pooler);
        MigrationInfoService history = flyway.info();
        // Only a migration outside a transaction is recorded as failed, and those are written to be run again.
        if (Arrays.stream(history.all()).anyMatch(migration -> migration.getState() == MigrationState.FAILED)) {
            connection.execute("delete from " + configuration.getTable() + " where not success");
            history = flyway.info();
        }
        if (history.pending().length == 0) {
            // This takes no lock, so a restart need not wait for a newer release's migration.
            flyway.validate();
        } else {
            announce(history, pooler);
            flyway.migrate();
        }
    }

    /**
     * Flyway's lock against other instances lasts for a transaction or for a session. The first rules out building an
     * index concurrently, and the second would be lost in a pooler. Each waits for the other.
     */
    private Flyway flyway(MigrationConnection connection, boolean pooler) {
        var flyway = Flyway.configure(configuration.getClassLoader())
                .configuration(configuration)
                .dataSource(connection.forFlyway())
                .lockRetryCount(0);
        flyway.getConfigurationExtension(PostgreSQLConfigurationExtension.class).setTransactionalLock(pooler);
        return flyway.load();
    }

    private void announce(MigrationInfoService history, boolean pooler) {
        String builds = names(Arrays.stream(history.pending())
                .filter(migration -> !((MigrationInfoImpl) migration).canExecuteInTransaction()));
        if (pooler && !builds.isEmpty()) {
            throw new StartupFailure(
                    builds + " must run outside a transaction, which is not safe through a connection pooler.",
                    "Set QUARKUS_FLYWAY_JDBC_URL to PostgreSQL itself, with the login in QUARKUS_FLYWAY_USERNAME and"
                            + " QUARKUS_FLYWAY_PASSWORD. Only migrations use it.");
        }
        if (history.current() != null) {
            say("Upgrading the tables with " + names(Arrays.stream(history.pending())));
            if (!builds.isEmpty()) {
                say(builds + " will wait for every older transaction to end, such as a pg_dump's");
            }
        }
    }

    /** Says what the attempt gave way to, or throws a failure that waiting would not cure. */
    private static String obstacle(FlywayException failure, MigrationConnection connection) throws SQLException {
        // Flyway has no codes for these. A failed migration that this attempt did not clear is another instance's.
        if (String.valueOf(failure.getMessage())
                .matches("(?s)Number of retries exceeded.*|.* failed migration to version .*")) {
            return "Waiting for another instance to finish its migration";
        }
        boolean blocked = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof SQLException sql
                        && String.valueOf(sql.getSQLState()).matches("55P03|40P01|40001"));
        if (!blocked) {
            throw failure;
        }
        String waiter = failure instanceof FlywayMigrateException step
                ? step.getMigration().getScript()
                : "A migration";
        return waiter + " is waiting for a lock. Tables are held by " + connection.lockHolders();
    }

    private static String names(Stream<MigrationInfo> migrations) {
        return migrations.map(MigrationInfo::getScript).collect(joining(", "));
    }

    private void say(String news) {
        if (said.add(news)) {
            log.accept(news);
        }
    }
}
