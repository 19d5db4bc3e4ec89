package dev.botyard.platform.postgres;

import io.quarkus.arc.Unremovable;
import io.quarkus.credentials.CredentialsProvider;
import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.runtime.LaunchMode;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Has a database answering before Flyway, its first user, asks for a connection: the pool would not wait for a server
 * to start. As a singleton it is destroyed after the application-scoped pool, so the server outlives its clients.
 */
@Singleton
@Unremovable
final class DatabaseProvider implements FlywayConfigurationCustomizer, CredentialsProvider {
    /** The default in application.properties. The driver takes the missing host and port from the credentials. */
    private static final String EMBEDDED_URL = "jdbc:postgresql:postgres?ApplicationName=botyard-embedded";

    private final Config config;
    private final LaunchMode launchMode;
    private final CompletableFuture<Map<String, String>> credentials = new CompletableFuture<>();
    private volatile @Nullable EmbeddedPostgres embedded;

    DatabaseProvider(Config config, LaunchMode launchMode) {
        this.config = config;
        this.launchMode = launchMode;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        String url = setting("quarkus.datasource.jdbc.url").orElse("");
        if (url.equals(EMBEDDED_URL)) {
            // First, or a container would be told that its data folder cannot be written.
            Bundle.find();
            var server = EmbeddedPostgres.start(dataFolder());
            embedded = server;
            credentials.complete(server.connectionProperties());
        } else {
            ExternalPostgres.check(url, setting("quarkus.datasource.username"), setting("quarkus.datasource.password"));
            credentials.complete(Map.of());
        }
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
