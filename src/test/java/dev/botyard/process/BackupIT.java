package dev.botyard.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.process.BusyGame;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.DebianPostgres;
import dev.botyard.testing.process.Launch;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Types the backup and restore commands of docs/operations.md. */
@EnabledOnOs(LINUX)
class BackupIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    private DebianPostgres server;

    @Test
    void aDumpOfARunningServiceRestoresToGamesThatPlayOn() throws Exception {
        server = DebianPostgres.start(sandbox);
        server.administer("ALTER USER botyard CREATEDB");
        Launch launch = sandbox.service().with(server.environment());
        var service = launch.startReady();
        var player = Client.register(service);
        String finished = player.createGame("""
                {"type": "mining", "seed": "backup", "seats": [{"player": "me"}, {"bot": "greedy"}]}""");
        player.post(finished + "/advance", "{\"count\": 100}");
        var history = player.get(finished + "/turns");
        List<BusyGame> running = List.of(BusyGame.mining(player), BusyGame.escape(player));
        for (BusyGame game : running) {
            game.assertPlaysOn(player);
        }

        type("### Back up");
        String later = player.createGame("{\"type\": \"mining\"}");
        service.terminate();
        server.administer("DROP DATABASE botyard WITH (FORCE)");
        type("### Restore");

        player = player.at(launch.with("QUARKUS_DATASOURCE_JDBC_URL", server.url("botyard_restored"))
                .startReady());
        assertThat(player.get(finished + "/turns")).isEqualTo(history);
        for (BusyGame game : running) {
            game.assertNothingLost(player);
            game.assertPlaysOn(player);
        }
        assertThat(player.ask(later).statusCode()).isEqualTo(404);
        BusyGame.mining(player).assertPlaysOn(player);
    }

    /** Runs the first block of commands under a heading. */
    private void type(String heading) throws Exception {
        String section = Files.readString(Path.of("docs", "operations.md")).split(heading + "\n", 2)[1];
        URI address = URI.create(server.url("").replace("jdbc:", ""));
        ServiceProcess shell = sandbox.launch(List.of("sh", "-ec", section.split("```(sh)?\n")[1]))
                .with(Map.of("PGHOST", address.getHost(), "PGPORT", Integer.toString(address.getPort())))
                .with(Map.of("PGUSER", "botyard", "PGPASSWORD", DebianPostgres.PASSWORD))
                .start();
        assertThat(shell.awaitExit()).as(shell.output()).isZero();
    }
}
