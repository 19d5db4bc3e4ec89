package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RacesTest extends ApiTest {
    @Test
    void oneOfManyGetsTheLastSeat() {
        TestGame game = mining("{player: 'me'}, {}", "");
        List<User> rivals =
                Stream.generate(() -> User.register("Rival")).limit(6).toList();

        List<Answer> answers = atOnce(6, rival -> game.join(rivals.get(rival)));

        game.seenBy(host)
                .is("/seats/1/player", "%s", onlySuccess(answers, "game_full").at("/seats/1/player"));
    }

    @Test
    void bothSeatsSubmittingAndRetryingAtOnceRunEachTurnOnce() {
        TestGame game = duel();
        IntStream.rangeClosed(1, 10)
                .forEach(turn -> atOnce(
                        4,
                        request -> game.submit(request % 2 == 0 ? host : guest, turn, request % 2, "left")
                                .ok()));

        game.seenBy(host).has("{status: 'finished', mining: {robots: [{energy: 250}, {energy: 250}]}}");
        assertThat(database.rows("move", game)).isEqualTo(20);
    }

    @Test
    void oneOfASeatsDifferentSubmissionsStands() {
        TestGame game = duel();
        List<Answer> answers = atOnce(6, count -> game.submit(host, 1, 0, "left ".repeat(count)));
        int winner = answers.indexOf(onlySuccess(answers, "already_submitted"));
        host.get(game.programPath(1, 0)).has("{program: {source: '%s'}}", "left ".repeat(winner));
    }

    @Test
    void theHighestRevisionStandsWhicheverArrivesLast() {
        String draft = duel().draftPath(1, 0);
        atOnce(
                8,
                revision -> host.put(draft + "?revision=" + revision, "{source: '# %d'}", revision)
                        .ok());
        host.get(draft).has("{revision: 7, program: {source: '# 7'}}");
    }

    @Test
    void advancesAtOnceAreEachPlayedOnce() {
        TestGame game = escape();
        game.draft(host, 1, 0, "n = n + 1").ok();

        atOnce(6, request -> game.advance(host, "{count: 5}").ok());
        onlySuccess(atOnce(6, request -> game.advance(host, "{turn: 31}")), "turn_closed");

        game.seenBy(host).has("{turn: 32, escape: {variables: {n: 31}}}");
    }

    @Test
    void oneOfTwoResignationsEndsTheGame() {
        TestGame game = duel();
        Answer resigned = onlySuccess(atOnce(2, seat -> game.resign(seat == 0 ? host : guest)), "game_finished");
        game.seenBy(host).has("{result: {winner: %d}}", 1 - resigned.number("/yourSeats/0"));
    }

    @Test
    void anOverdueTurnRunsOnceThoughTheClockAndManyRequestsFindIt() {
        TestGame game = duel("turnSeconds: 600");
        database.pass("601 seconds", game);
        atOnce(6, request -> game.submit(host, 1, 0, "mine").refused(409, "turn_closed"));
        game.seenBy(host).has("{turn: 2, seats: [{score: 0}, {}]}");
    }

    private static Answer onlySuccess(List<Answer> answers, String conflict) {
        List<Answer> successes =
                answers.stream().filter(answer -> answer.status() == 200).toList();
        assertThat(successes).hasSize(1);
        answers.stream().filter(answer -> answer.status() != 200).forEach(answer -> answer.refused(409, conflict));
        return successes.get(0);
    }
}
