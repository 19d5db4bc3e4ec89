package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.OrdinaryUser;
import dev.botyard.testing.process.OwnDatabase;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(LINUX)
class StartAndStopIT {
    /** Loopback too, but out of reach of a socket that is bound to 127.0.0.1 alone. */
    private static final String OTHER_ADDRESS = "127.0.0.2";

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void aFirstStartIsQuietAndPrivateAndSigtermStopsEverything() throws Exception {
        var service = sandbox.newInstallation()
                .with("BOTYARD_DATA_DIR", "my games/it's here")
                .with("LC_ALL", "xx_XX.ISO-8859-1")
                .with("PGPORT", "not a port")
                .startReady();
        var database = new OwnDatabase(sandbox.root().resolve("my games/it's here"));

        assertReady(service);
        assertThatThrownBy(() -> new Socket(OTHER_ADDRESS, service.baseUrl().getPort()))
                .isInstanceOf(ConnectException.class);
        assertThat(database.query("SHOW server_encoding")).isEqualTo("UTF8");
        assertThatThrownBy(() -> database.connect("guess")).hasMessageContaining("password authentication failed");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(database.passwordFile())))
                .isEqualTo("rw-------");

        service.terminate();

        assertStoppedPoolFirst(database);
        assertThat(service.output().lines())
                .containsExactly(
                        "Botyard is ready at http://127.0.0.1:"
                                + service.baseUrl().getPort(),
                        "Try the API at " + service.baseUrl() + "/q/swagger-ui");
    }

    @Test
    void ctrlCStopsEverythingOnTheChosenHost() throws Exception {
        var service = sandbox.service()
                .with("QUARKUS_HTTP_HOST", OTHER_ADDRESS)
                .asForegroundJob()
                .startReady();
        assertThat(service.baseUrl()).hasHost(OTHER_ADDRESS);
        assertReady(service);

        service.interrupt();

        assertStoppedPoolFirst(new OwnDatabase(sandbox.dataFolder()));
    }

    @Test
    void sigtermInTheMiddleOfStartingLeavesNoServer() throws Exception {
        var service = sandbox.newInstallation().start();
        await().atMost(Duration.ofSeconds(60)).until(() -> !sandbox.postgres().isEmpty());

        service.terminate();

        assertThat(sandbox.postgres()).isEmpty();
        assertThat(service.output()).doesNotContain("\tat ");
    }

    @Test
    void anOrdinaryUserGetsADataFolderAtHomeThatRootLeavesAlone() throws Exception {
        Path home = OrdinaryUser.folder(sandbox.root().resolve("home"));
        Path data = home.resolve(".local/share/botyard");
        var service = sandbox.newInstallation()
                .without("BOTYARD_DATA_DIR")
                .with("HOME", home.toString())
                .asOrdinaryUser()
                .startReady();
        assertReady(service);

        service.terminate();

        assertStoppedPoolFirst(new OwnDatabase(data));
        if (OrdinaryUser.TESTS_RUN_AS_ROOT) {
            assertThat(sandbox.service()
                            .with("BOTYARD_DATA_DIR", data.toString())
                            .refusal())
                    .contains("belongs to the user nobody");
        }
    }

    private static void assertReady(ServiceProcess service) throws Exception {
        assertThat(Client.anonymous(service)
                        .get("/q/health/ready")
                        .get("status")
                        .asText())
                .isEqualTo("UP");
    }

    private void assertStoppedPoolFirst(OwnDatabase database) throws IOException {
        await().until(() -> sandbox.postgres().isEmpty());
        assertThat(database.log())
                .contains("database system is shut down")
                .doesNotContain("terminating connection due to administrator command");
    }
}
