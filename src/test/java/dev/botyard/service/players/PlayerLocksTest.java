package dev.botyard.service.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/**
 * A retry would hide a deadlock. So each test stops a transaction at one player's row, and looks at which others it
 * holds while it waits.
 */
@QuarkusTest
class PlayerLocksTest extends ApiTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final List<String> NAMES =
            IntStream.range(10, 40).mapToObj(number -> "Pupil " + number).toList();

    @Inject
    DataSource source;

    @Test
    void aRoundLocksItsPlayersInTheOrderOfTheirIds() throws SQLException {
        List<User> pupils = accounts(TestContest.escape(host));
        TestContest duels = TestContest.create(guest, "type: 'mining', mining: {rules: {turnSeconds: 3600}}");
        pupils.forEach(duels::admit);

        try (Connection gate = lock(pupils.get(15))) {
            duels.order("start").ok();
            awaitWaiter();
            assertThat(locked(pupils)).isEqualTo("x".repeat(16) + "-".repeat(14));
            gate.rollback();
        }

        pupils.get(29).get(duels.path() + "/duel?wait=30").has("{status: 'playing', round: 1}");
    }

    @Test
    void aRosterHoldsNoPlayerWhileItWaitsForAnother() throws SQLException {
        TestContest contest = TestContest.escape(host);
        List<User> pupils = accounts(contest);
        List<String> backwards = new ArrayList<>(NAMES);
        Collections.reverse(backwards);

        CompletableFuture<Answer> reissued;
        try (Connection gate = lock(pupils.get(15))) {
            reissued = inBackground(() -> host.post(
                    contest.path() + "/roster?reissue=true", "{names: ['%s']}", String.join("', '", backwards)));
            awaitWaiter();
            assertThat(locked(pupils)).isEqualTo("-".repeat(15) + "x" + "-".repeat(14));
            gate.rollback();
        }

        assertThat(reissued.join().ok().each("/items", "apiKey")).hasSize(30).allMatch(key -> key.startsWith("by_"));
        pupils.get(15).get("/v1/players/me").refused(401, "invalid_key");
    }

    @Test
    void aNewGameLocksAnOlderGuestBeforeItsHost() throws SQLException {
        CompletableFuture<Answer> created;
        try (Connection gate = lock(guest)) {
            created = inBackground(() -> stranger.post(
                    "/v1/games", "{type: 'mining', seats: [{player: 'me'}, {player: '%s'}]}", guest.id()));
            awaitWaiter();
            assertThat(locked(List.of(guest, stranger))).isEqualTo("x-");
            gate.rollback();
        }
        created.join().expect(201);
    }

    @Test
    void matchmakingLeavesALockedPlayerForItsNextLook() throws SQLException {
        database.value("with gone as (delete from ticket) select 1");
        host.post("/v1/matchmaking?wait=0", "{type: 'mining'}").expect(202);

        try (Connection gate = lock(host)) {
            guest.post("/v1/matchmaking?wait=0", "{type: 'mining'}").expect(202);
            gate.rollback();
        }

        guest.post("/v1/matchmaking?wait=30", "{type: 'mining'}").has("{status: 'active', rated: true}");
    }

    /** With the players' ids, which ascend in the database. */
    private static List<User> accounts(TestContest contest) {
        return contest.enrol(NAMES.toArray(String[]::new)).stream()
                .map(pupil -> new User(pupil.get("/v1/players/me").text("/id"), pupil.headers()))
                .toList();
    }

    /** Takes the lock that replacing a key takes. */
    private Connection lock(User player) throws SQLException {
        Connection connection = source.getConnection();
        connection.setAutoCommit(false);
        try (PreparedStatement statement =
                connection.prepareStatement("select from player where public_id = ?::uuid for update")) {
            statement.setString(1, player.id());
            statement.execute();
        }
        return connection;
    }

    private void awaitWaiter() {
        await().atMost(PATIENCE)
                .until(() -> database.value("select exists (select from pg_locks where not granted)")
                        .equals("t"));
    }

    /** An x for each player whose row some transaction holds. */
    private String locked(List<User> players) {
        String free = database.value("""
                select coalesce(string_agg(public_id::text, ','), '') from (select public_id from player
                    where public_id = any(string_to_array(?, ',')::uuid[]) for update skip locked) free""", players.stream().map(User::id).collect(Collectors.joining(",")));
        return players.stream()
                .map(player -> free.contains(player.id()) ? "-" : "x")
                .collect(Collectors.joining());
    }
}
