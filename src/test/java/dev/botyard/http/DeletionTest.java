package dev.botyard.http;

import static dev.botyard.http.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DeletionTest extends ApiTest {
    private static final String ME = "/v1/players/me";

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
