package dev.botyard.http.ratings;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.http.replays.ReplayFiles;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Competitions;
import dev.botyard.testing.Manual;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RatingsTest extends ApiTest {
    private static final String OWN_PLACE = "/v1/leaderboards/mining/me";

    @Inject
    Competitions competitions;

    @Test
    void aResignationMovesBothRatingsBeforeItIsAnswered() {
        TestGame game = competitions.rated(guest, host);
        changes(game).is("/seats", "[]");

        game.resign(host).ok();

        guest.get(OWN_PLACE).has("""
                {player: {id: '%s', name: 'Guest'}, score: 1662.31, deviation: 290.32, provisional: true,
                 games: 1, wins: 1, draws: 0, losses: 0}""", guest.id());
        host.get(OWN_PLACE).has("{score: 1337.69, deviation: 290.32, games: 1, losses: 1}");
        changes(game).has("""
                {seats: [{seat: 0, player: {id: '%s'}, before: 1500.0, after: 1662.31, change: 162.31},
                         {seat: 1, player: {id: '%s'}, before: 1500.0, after: 1337.69, change: -162.31}]}""", guest.id(), host.id());
    }

    @Test
    void aTieIsALossForBothByTheRulesAndADrawForRatings() {
        TestGame game = competitions.rated(host, guest);
        playUpTo(10, game);
        game.submit(guest, 10, 1, "").has("{seats: [{outcome: 'lost'}, {outcome: 'lost'}]}");

        int rank = host.get(OWN_PLACE)
                .has("{score: 1500.0, deviation: 290.32, draws: 1, losses: 0}")
                .number("/rank");
        guest.get(OWN_PLACE).has("{rank: %d}", rank);
    }

    @Test
    void aForfeitIsALossAndItsReplayVerifies() {
        TestGame game = competitions.rated(host, guest);
        timeOut(game, 1);
        game.submit(guest, 2, 1, "").ok();
        timeOut(game, 2);
        host.get(OWN_PLACE).has("{score: 1337.69}");

        Answer file = ReplayFiles.download(ANYONE, game).has("{result: {reason: 'forfeited', winner: 1}}");
        ReplayFiles.verify(stranger, file.body()).has("{valid: true}");
    }

    @Test
    void aGameThatBothLeftIsNotRated() {
        TestGame forfeited = competitions.rated(host, guest);
        timeOut(forfeited, 1);
        timeOut(forfeited, 2);
        TestGame abandoned = competitions.rated(host, guest);
        database.pass("8 days", abandoned);
        abandoned.resign(host).refused(409, "game_finished");

        changes(forfeited).is("/seats", "[]");
        host.get(OWN_PLACE).refused(404, "not_listed");
    }

    @Test
    void onlyRatedGamesCount() {
        duel().resign(host).ok();
        competitions
                .contest(stranger, Map.of(), competitions.seat(host), competitions.seat(guest))
                .resign(host)
                .ok();
        guest.get(OWN_PLACE).refused(404, "not_listed");
    }

    @Test
    void resignationsTheLastSubmissionAndTheClockRateAGameOnceBetweenThem() {
        for (int games = 1; games <= 3; games++) {
            TestGame game = competitions.rated(host, guest);
            playUpTo(10, game);
            boolean overdue = games > 1;
            List<Answer> answers = atOnce(4, number -> switch (number) {
                case 0 -> game.resign(host);
                case 1 -> game.resign(guest);
                case 2 -> game.submit(guest, 10, 1, "");
                default -> {
                    database.pass(overdue ? "61 seconds" : "0 seconds", game);
                    yield game.seenBy(ANYONE);
                }
            });

            assertThat(answers).extracting(Answer::status).isSubsetOf(200, 409);
            host.get(OWN_PLACE).has("{games: %d}", games);
            guest.get(OWN_PLACE).has("{games: %d}", games);
        }
    }

    @Test
    void gamesThatSharePlayersAndEndAtOnceLoseNoUpdateAndNeverDeadlock() {
        List<User> players = List.of(host, guest, stranger);
        List<TestGame> games = IntStream.range(0, 9)
                .mapToObj(number -> competitions.rated(players.get(number % 3), players.get((number + 1) % 3)))
                .toList();

        atOnce(9, number -> games.get(number).resign(players.get(number % 3))).forEach(Answer::ok);

        players.forEach(player -> player.get(OWN_PLACE).has("{wins: 3, losses: 3}"));
        assertThat(database.value("""
                select round(cast(1500 + sum(rating_after - rating_before) - min(rating) as numeric), 6)
                from rating_change join seat using (game_id, seat) join rating using (player_id)
                where player_id = (select id from player where public_id = ?::uuid)""", host.id())).isEqualTo("0.000000");
    }

    @Test
    void theOperatorFindsWinsOverSecondAccountsAndStartsThePlayerAgain() throws IOException {
        competitions.rated(host, stranger).resign(stranger).ok();
        TestGame fought = competitions.rated(host, guest);
        playUpTo(4, fought);
        fought.resign(guest).ok();

        String suspects = Manual.sql("competition.md", "quick_wins").replace("limit 20", "");
        assertThat(database.value(
                        "select quick_wins || ' ' || points from (" + suspects + ") s where public_id = ?::uuid",
                        host.id()))
                .isEqualTo("1 162");

        database.value(
                "delete from rating where player_id = (select id from player where public_id = ?::uuid) returning 1",
                host.id());
        TestGame afresh = competitions.rated(host, guest);
        afresh.resign(host).ok();
        changes(afresh).is("/seats/0/before", "1500.0");
    }

    /** Both seats pass until only the guest's program for this turn is missing. */
    private void playUpTo(int lastTurn, TestGame game) {
        for (int turn = 1; turn < lastTurn; turn++) {
            game.submit(host, turn, 0, "").ok();
            game.submit(guest, turn, 1, "").ok();
        }
        game.submit(host, lastTurn, 0, "").ok();
    }

    private void timeOut(TestGame game, int turn) {
        database.pass("61 seconds", game);
        await().atMost(Duration.ofSeconds(40)).until(() -> database.rows("move", game) == 2 * turn);
    }

    private static Answer changes(TestGame game) {
        return ANYONE.get(game.path() + "/ratings").ok();
    }
}
