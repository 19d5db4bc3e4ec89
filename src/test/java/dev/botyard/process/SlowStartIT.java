package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(LINUX)
class SlowStartIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private DebianPostgres server;
    private Launch launch;

    @BeforeEach
    void startServer() throws Exception {
        server = DebianPostgres.start(sandbox);
        launch = sandbox.service().with(server.environment());
    }

    @Test
    void aLoginMayTakeLongerThanARequestWouldWait() throws Exception {
        server.administer("ALTER SYSTEM SET pre_auth_delay = 4");
        server.administer("SELECT pg_reload_conf()");

        var service = launch.startReady();

        await().atMost(Duration.ofMinutes(1))
                .until(() -> Client.anonymous(service).ask("/q/health/ready").statusCode() == 200);
        assertThat(service.output()).doesNotContain("\tat ");
    }

    @Test
    void anUpgradeThatWaitsForALockSaysSoAndHeedsSigterm() throws Exception {
        Flyway.configure()
                .dataSource(server.url("botyard"), "botyard", DebianPostgres.PASSWORD)
                .target("6")
                .load()
                .migrate();
        try (var dump = server.connect()) {
            dump.createStatement().execute("BEGIN; LOCK seat IN ACCESS SHARE MODE");
            var service = launch.start();
            await().atMost(Duration.ofMinutes(2))
                    .untilAsserted(
                            () -> assertThat(service.output()).contains("V7__seats_in_play.sql is waiting for a lock"));

            service.terminate();

            assertThat(service.output()).doesNotContain("\tat ", "ERROR", "ready");
        }
    }

    @Test
    void migrationsCanHaveAUrlOfTheirOwn() throws Exception {
        String address = "127.0.0.1:" + Sandbox.freePort();

        assertThat(launch.with("QUARKUS_FLYWAY_JDBC_URL", "jdbc:postgresql://" + address + "/botyard")
                        .with("QUARKUS_FLYWAY_USERNAME", "botyard")
                        .with("QUARKUS_FLYWAY_PASSWORD", DebianPostgres.PASSWORD)
                        .refusal())
                .contains(address + " cannot be reached", "QUARKUS_FLYWAY_JDBC_URL");
    }
}
