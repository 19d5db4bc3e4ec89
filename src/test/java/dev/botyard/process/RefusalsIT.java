package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.OrdinaryUser;
import dev.botyard.testing.process.Sandbox;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(LINUX)
class RefusalsIT {
    private static final String URL = "QUARKUS_DATASOURCE_JDBC_URL";

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @Test
    void aSecondStartOnTheSameFolderLeavesTheFirstRunning() throws Exception {
        var first = sandbox.service().startReady();

        assertThat(sandbox.service().refusal())
                .contains("Another Botyard", sandbox.dataFolder().toString(), "BOTYARD_DATA_DIR");

        assertThat(Client.anonymous(first).get("/q/health/ready").get("status").asText())
                .isEqualTo("UP");
    }

    @Test
    void aTakenPortLeavesNoServerBehind() throws Exception {
        try (var taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            String port = Integer.toString(taken.getLocalPort());

            assertThat(sandbox.service().with("QUARKUS_HTTP_PORT", port).refusal())
                    .contains("Port " + port, "is taken", "QUARKUS_HTTP_PORT");
        }
        await().until(() -> sandbox.postgres().isEmpty());
    }

    @Test
    void aPortThatIsNoNumber() throws Exception {
        assertThat(sandbox.service().with("QUARKUS_HTTP_PORT", "eighty").refusal())
                .contains("quarkus.http.port", "eighty");
    }

    @Test
    void aPortBeyondTheLast() throws Exception {
        assertThat(sandbox.service().with("QUARKUS_HTTP_PORT", "65536").refusal())
                .contains("up to 65535");
    }

    @Test
    void aTimeToKeepGamesThatLacksItsUnit() throws Exception {
        assertThat(sandbox.service().with("BOTYARD_GAMES_REMOVE_AFTER", "90").refusal())
                .contains("BOTYARD_GAMES_REMOVE_AFTER", "90d");
    }

    @Test
    void aTimeToKeepContestsThatLacksItsUnit() throws Exception {
        assertThat(sandbox.service().with("BOTYARD_CONTESTS_REMOVE_AFTER", "90").refusal())
                .contains("BOTYARD_CONTESTS_REMOVE_AFTER", "90d");
    }

    @Test
    void anOperatorsKeyThatCouldBeGuessed() throws Exception {
        assertThat(sandbox.service().with("BOTYARD_OPERATOR_KEY", "s3cret").refusal())
                .contains("BOTYARD_OPERATOR_KEY", "at least 20")
                .doesNotContain("s3cret");
    }

    @Test
    void aDataFolderThatAShellWouldMisread() throws Exception {
        assertThat(sandbox.service().with("BOTYARD_DATA_DIR", "$games").refusal())
                .contains("whose name holds $");
    }

    @Test
    void rootWhereUserNamespacesAreNotToBeHad() throws Exception {
        assumeTrue(OrdinaryUser.TESTS_RUN_AS_ROOT, "Only root needs a user namespace");

        assertThat(sandbox.service().with("PATH", sandbox.root().toString()).refusal())
                .contains("as an ordinary user");
    }

    @Test
    void anUnwritableDataFolder() throws Exception {
        Path folder = Files.createDirectory(sandbox.dataFolder());
        assertThat(folder.toFile().setWritable(false, false)).isTrue();

        assertThat(sandbox.service().asOrdinaryUser().refusal())
                .contains(folder + " cannot be written: permission denied", "BOTYARD_DATA_DIR");
    }

    @Test
    void anUnreachableDatabase() throws Exception {
        String address = "127.0.0.1:" + Sandbox.freePort();

        assertThat(sandbox.newInstallation()
                        .with(URL, "jdbc:postgresql://" + address + "/games?password=s3cret")
                        .refusal())
                .contains(address + " cannot be reached", URL)
                .doesNotContain("s3cret");
        assertThat(sandbox.dataFolder()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "postgres://me:s3cret@127.0.0.1/games", "jdbc:postgresql://me:s3cret@127.0.0.1/games"})
    void aMalformedUrl(String url) throws Exception {
        assertThat(sandbox.service().with(URL, url).refusal())
                .contains(URL, "jdbc:postgresql://HOST:PORT/DATABASE")
                .doesNotContain("s3cret");
    }
}
