package dev.botyard.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.LINUX;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.botyard.platform.postgres.BundledPostgres;
import dev.botyard.testing.AwayFromMidnight;
import dev.botyard.testing.process.Client;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledOnOs(LINUX)
@ExtendWith(AwayFromMidnight.class)
class ReleasedDataIT {
    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @ParameterizedTest
    @MethodSource("dev.botyard.releases.Release#all")
    void aReleasesDatabaseOpensWholeAndPlaysOnAsThatReleaseWould(Release release) throws Exception {
        Instant dumpedAt = Instant.parse(Files.readString(release.time()).strip());
        Duration age = Duration.between(dumpedAt, Instant.now()).truncatedTo(ChronoUnit.SECONDS);
        BundledPostgres server = sandbox.closeAfterwards(new BundledPostgres());
        try (Connection database = server.connect()) {
            database.createStatement().execute(Files.readString(release.dump()));
            putOffEveryTime(database, age);
            // A rated turn has only a minute, which a loaded machine may need to start the service.
            database.createStatement().execute("""
                    update public.game set deadline = deadline + interval '10 minutes'
                    where deadline < now() + interval '2 minutes'""");
        }

        ServiceProcess service = sandbox.service()
                .with(server.environment())
                .with("BOTYARD_RATE_LIMIT_ENABLED", "false")
                .with("BOTYARD_OPERATOR_KEY", Release.OPERATOR_KEY)
                .startReady();

        List<String> lines = Files.readAllLines(release.exchanges());
        assertThat(lines).isNotEmpty();
        for (String line : lines) {
            Exchange released = new ObjectMapper().readValue(line, Exchange.class);
            Exchange current = released.request().sendTo(service.baseUrl(), released.phase());
            assertThat(released.departures(current, age))
                    .as("%s", released.request())
                    .isEmpty();
        }
        // New rows must find their numbers free.
        Client newcomer = Client.register(service);
        newcomer.createGame("{\"type\": \"escape\"}");

        for (Path file : release.replays()) {
            assertValid(newcomer, Files.readString(file), file);
        }
        List<String> finished = finishedGames(server);
        assertThat(finished).isNotEmpty();
        for (String game : finished) {
            assertValid(newcomer, newcomer.ask(game + "/replay").body(), game);
        }
        assertThat(service.output()).doesNotContain("ERROR");
    }

    private static void assertValid(Client client, String replay, Object name) throws Exception {
        assertThat((Object) client.post("/v1/replays/verify", replay))
                .as("%s", name)
                .hasToString("{\"valid\":true}");
    }

    private static List<String> finishedGames(BundledPostgres server) throws SQLException {
        try (Connection database = server.connect()) {
            return column(database, "select '/v1/games/' || public_id from game where status = 'FINISHED'");
        }
    }

    /** As if the dump had been made just now. Otherwise its deadlines would pass, and its games and receipts expire. */
    private static void putOffEveryTime(Connection database, Duration by) throws SQLException {
        List<String> updates = column(database, """
                select format('update public.%I set %s', table_name,
                              string_agg(format('%1$I = %1$I + make_interval(secs => $seconds)', column_name), ', '))
                from information_schema.columns
                where table_schema = 'public' and data_type = 'timestamp with time zone' group by table_name""");
        database.createStatement()
                .execute(String.join("; ", updates).replace("$seconds", Long.toString(by.toSeconds())));
    }

    private static List<String> column(Connection database, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet rows = database.createStatement().executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
