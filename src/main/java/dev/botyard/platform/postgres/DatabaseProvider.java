package dev.botyard.platform.postgres;

import io.agroal.api.AgroalDataSource;
import io.quarkus.arc.Unremovable;
import io.quarkus.credentials.CredentialsProvider;
import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.runtime.LaunchMode;
import io.smallrye.config.SmallRyeConfig;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Has a database answering, migrated and connected before Hibernate starts, which waits for Flyway's configuration.
 * Quarkus's own migration would use the pool, under a request's timeouts, and try only once. As a singleton this is
 * destroyed after the application-scoped pool, so the server outlives its clients.
 */
@Singleton
@Unremovable
final class DatabaseProvider implements FlywayConfigurationCustomizer, CredentialsProvider {
    /** The default in application.properties. The driver takes the missing host and port from the credentials. */
    private static final String EMBEDDED_URL = "jdbc:postgresql:postgres?ApplicationName=botyard-embedded";

    private static final Logger LOG = Logger.getLogger(DatabaseProvider.class);

    /** As long as PostgreSQL gives a client, by default. */
    private static final Duration LONGEST_LOGIN = Duration.ofMinutes(1);

    private final Config config;
    private final Provider<AgroalDataSource> pool;
    private final LaunchMode launchMode;
    private final CompletableFuture<Map<String, String>> credentials = new CompletableFuture<>();
    private volatile @Nullable EmbeddedPostgres embedded;

    DatabaseProvider(Config config, Provider<AgroalDataSource> pool, LaunchMode launchMode) {
        this.pool = pool;
        this.config = config;
        this.launchMode = launchMode;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        String url = setting("quarkus.datasource.jdbc.url").orElse("");
        Map<String, String> account;
        if (url.equals(EMBEDDED_URL)) {
            // First, or a container would be told that its data folder cannot be written.
            PostgresArchive.find();
            var server = EmbeddedPostgres.start(dataFolder());
            embedded = server;
            account = server.connectionProperties();
            credentials.complete(account);
        } else {
            account = account("quarkus.datasource");
            credentials.complete(Map.of());
        }
        Login service = login("QUARKUS_DATASOURCE", url, account);
        Login migrator = setting("quarkus.flyway.username").isEmpty()
                ? service
                : login("QUARKUS_FLYWAY", setting("quarkus.flyway.jdbc-url").orElse(url), account("quarkus.flyway"));
        new Migrations(flyway, migrator, LOG::info).run();
        FirstConnections.open(pool.get(), service);
    }

    private Login login(String settings, String url, Map<String, String> account) {
        Map<String, String> properties = new HashMap<>(config.unwrap(SmallRyeConfig.class)
                .getOptionalValues("quarkus.datasource.jdbc.additional-jdbc-properties", String.class, String.class)
                .orElse(Map.of()));
        properties.putAll(account);
        return new Login(settings, url, properties, embedded == null ? LONGEST_LOGIN : EmbeddedPostgres.PATIENCE);
    }

    private Map<String, String> account(String prefix) {
        Map<String, String> account = new HashMap<>();
        setting(prefix + ".username").ifPresent(name -> account.put("user", name));
        setting(prefix + ".password").ifPresent(secret -> account.put("password", secret));
        return account;
    }

    /** A pool that fills itself early waits here for the server. */
    @Override
    public Map<String, String> getCredentials(String providerName) {
        return credentials.join();
    }

    @PreDestroy
    void stop() {
        var server = embedded;
        if (server != null) {
            server.close();
        }
    }

    private DataFolder dataFolder() {
        return launchMode == LaunchMode.TEST
                ? DataFolder.throwaway()
                : DataFolder.claim(DataLocation.of(setting("botyard.data-dir")));
    }

    private Optional<String> setting(String name) {
        return config.getOptionalValue(name, String.class);
    }
}
