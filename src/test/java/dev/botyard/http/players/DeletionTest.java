package dev.botyard.http.players;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DeletionTest extends ApiTest {
    private static final String ME = "/v1/players/me";
    private static final String ENTRY = "/v1/leaderboards/escape/entry";
    private static final String SCRIPT = "{source: 'move = x_dir'}";
    private static final String EVALUATION = "{type: 'escape', games: 10, program: " + SCRIPT + "}";

    @Inject
    DataSource source;

    @Test
    void theKeyStopsAndNobodyCanInviteThePlayer() {
        delete(guest);

        guest.get(ME).refused(401, "invalid_key");
        guest.delete(ME).refused(401, "invalid_key");
        host.post("/v1/games", "{type: 'mining', seats: [{player: 'me'}, {player: '%s'}]}", guest.id())
                .invalidAt("/seats/1/player");
    }

    @Test
    void runningDuelsAreResignedAndStayWithoutTheName() {
        TestGame game = duel();
        game.submit(host, 1, 0, "mine").ok();
        game.submit(guest, 1, 1, "left").ok();
        game.draft(host, 2, 0, "right").ok();
        TestGame againstThemselves = mining("{player: 'me'}, {player: 'me'}", "");
        var waiting = inBackground(() -> guest.get(game.path() + "?wait=30&afterVersion=999"));

        delete(host);

        waiting.join().has("{result: {reason: 'resigned', winner: 1}}").is("/seats/0/player", "{id: '%s'}", host.id());
        game.turn(ANYONE, 1).has("{seats: [{score: 20}, {score: 0}]}");
        againstThemselves.seenBy(ANYONE).has("{result: {reason: 'resigned'}}");
        assertThat(stored("count(draft) from seat where player_id", host)).isEqualTo("0");
    }

    @Test
    void waitingGamesAreCancelledAndReservationsFreed() {
        TestGame own = guest.create("{type: 'mining'}");
        TestGame invitation = mining("{player: 'me'}, {player: '%s'}".formatted(guest.id()), "");

        delete(guest);

        own.seenBy(ANYONE).has("{result: {reason: 'cancelled'}}");
        invitation.join(stranger).has("{status: 'active', yourSeats: [1]}");
    }

    @Test
    void othersPlayOnInGamesThatThePlayerOnlyHosted() {
        TestGame refereed = mining("{}, {}", "turnSeconds: 0");
        refereed.join(guest).ok();
        refereed.join(stranger).ok();
        TestGame given = host.create("{type: 'escape', seed: 'fixed', seats: [{}], escape: {%s}}", EMPTY_FLOOR);
        given.join(guest).ok();

        delete(host);

        refereed.submit(guest, 1, 0, "mine").has("{status: 'active'}");
        given.move(guest, 1, "east").has("{turn: 2}");
    }

    @Test
    void soloGamesScriptsAndReceiptsGo() {
        TestGame running = escape();
        running.submit(host, 1, 0, "mine_" + tag(host) + " = 1").ok();
        TestGame finished = escape();
        finished.resign(host.with("Idempotency-Key", "k")).ok();

        delete(host);

        ANYONE.get(running.path()).refused(404, "game_not_found");
        ANYONE.get(finished.path()).refused(404, "game_not_found");
        assertThat(database.value("select count(*) from script where strpos(program, ?) > 0", tag(host)))
                .isEqualTo("0");
        assertThat(stored("count(*) from receipt where player_id", host)).isEqualTo("0");
    }

    @Test
    void theNameIsGoneFromAnOpponentsStoredAnswerToo() {
        host.patch(ME, "{name: 'a \"quoted\" \\\\ name'}").ok();
        TestGame game = mining("{player: 'me'}, {}", "");
        User retrying = guest.with("Idempotency-Key", "k");
        assertThat(game.join(retrying).text("/seats/0/player/name")).isEqualTo("a \"quoted\" \\ name");

        delete(host);

        game.join(retrying)
                .has("{status: 'active'}")
                .is("/seats/0/player", "{id: '%s'}", host.id())
                .is("/seats/1/player/name", "'Guest'");
    }

    @RepeatedTest(3)
    void noGameThatRacedWithTheDeletionIsLeftOpen() {
        List<TestGame> open =
                Stream.generate(() -> mining("{player: 'me'}, {}", "")).limit(4).toList();

        List<Answer> answers = atOnce(13, number -> switch (number / 4) {
            case 0 -> open.get(number).join(guest);
            case 1 -> guest.post("/v1/games", "{type: 'mining'}");
            case 2 -> host.post("/v1/games", "{type: 'mining', seats: [{}, {player: '%s'}]}", guest.id());
            default -> guest.delete(ME);
        });

        assertThat(answers).extracting(Answer::status).contains(204).isSubsetOf(200, 201, 204, 401, 422);
        assertThat(stored(
                        "count(*) from game join seat on game_id = id where status <> 'FINISHED' and player_id", guest))
                .isEqualTo("0");
    }

    @Test
    void evaluationsAndTheLeaderboardEntryGo() {
        host.post("/v1/evaluations", EVALUATION).expect(202);
        host.put(ENTRY, SCRIPT).expect(202);

        delete(host);

        assertThat(stored("count(*) from evaluation where player_id", host)).isEqualTo("0");
        assertThat(stored("count(*) from escape_entry where player_id", host)).isEqualTo("0");
    }

    @Test
    void anEvaluationThatRacedWithTheDeletionIsRefused() throws SQLException {
        whileDeleting(host, () -> host.post("/v1/evaluations", EVALUATION)).refused(401, "invalid_key");
    }

    @Test
    void anEntryThatRacedWithTheDeletionIsRefused() throws SQLException {
        whileDeleting(host, () -> host.put(ENTRY, SCRIPT)).refused(401, "invalid_key");
    }

    /** The request's key is accepted, and the deletion commits just before the request's own change. */
    private Answer whileDeleting(User player, Supplier<Answer> request) throws SQLException {
        try (Connection connection = source.getConnection();
                PreparedStatement deletion = connection.prepareStatement(
                        "update player set key_hash = null, deleted_at = now() where public_id = ?::uuid")) {
            connection.setAutoCommit(false);
            deletion.setString(1, player.id());
            deletion.executeUpdate();
            var answer = inBackground(request);
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> database.value("select exists (select from pg_stat_activity"
                                    + " where wait_event_type = 'Lock' and query like '%from player%')")
                            .equals("t"));
            connection.commit();
            return answer.join();
        }
    }

    private static void delete(User player) {
        player.delete(ME).expect(204);
    }

    private static String tag(User player) {
        return player.id().replace('-', '_');
    }

    private String stored(String queryUpToThePlayer, User player) {
        return database.value(
                "select " + queryUpToThePlayer + " = (select id from player where public_id = ?::uuid)", player.id());
    }
}
