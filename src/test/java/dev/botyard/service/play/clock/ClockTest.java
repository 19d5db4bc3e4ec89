package dev.botyard.service.play.clock;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ClockTest extends ApiTest {
    @Test
    void theDeadlineRunsTheTurnWithNoClientConnected() {
        TestGame game =
                mining("{player: 'me', program: {source: 'mine'}}, {player: 'me'}", "turnSeconds: 1, turnLimit: 1");

        awaitMoves(game);

        game.seenBy(ANYONE).has("{result: {reason: 'turn_limit', winner: 0}}");
        game.turn(ANYONE, 1).has("{seats: [{origin: 'draft'}, {origin: 'none', program: {blocks: []}}]}");
        assertThat(database.value(
                        "select finished_at >= started_at + interval '1 second' from game where public_id = ?::uuid",
                        game.id()))
                .isEqualTo("t");
    }

    @Test
    void playbackSecondsLengthenEveryPhaseButTheFirst() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 600, playbackSeconds: 60");
        assertThat(secondsLeft(game.seenBy(host))).isBetween(580L, 600L);
        assertThat(secondsLeft(game.submit(host, 1, 0, ""))).isBetween(640L, 660L);
    }

    @Test
    void anUntimedGameHasNoDeadlineEvenWithPlayback() {
        mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0, playbackSeconds: 5")
                .advance(host)
                .lacks("/deadline");
    }

    @Test
    void oneSeatsSubmissionDoesNotMoveTheDeadline() {
        TestGame game = duel("turnSeconds: 600");
        String deadline = game.seenBy(host).text("/deadline");
        game.submit(host, 1, 0, "").has("{deadline: '%s'}", deadline);
    }

    @Test
    void aLateSubmissionIsRefusedAndTheOverdueTurnStaysPlayed() {
        TestGame game = duel("turnSeconds: 600");
        game.draft(host, 1, 0, "mine").ok();
        database.missDeadlineUnnoticed(game);

        game.submit(host, 1, 0, "left").refused(409, "turn_closed");

        assertThat(database.rows("move", game)).isEqualTo(2);
        game.seenBy(host).has("{turn: 2, mining: {robots: [{score: 20, facing: 'east'}, {}]}}");
    }

    @Test
    void aLateResignationCannotUndoTheTurnThatEndedTheGame() {
        TestGame game = duel("turnSeconds: 600, pointLimit: 20");
        game.draft(host, 1, 0, "mine").ok();
        database.missDeadlineUnnoticed(game);
        game.resign(host).refused(409, "game_finished");
        game.seenBy(host).is("/result", "{reason: 'point_limit', winner: 0}");
    }

    @Test
    void anOutageCostsOneTurnAtMost() {
        TestGame game = duel("turnSeconds: 600");
        database.pass("5 hours", game);
        awaitMoves(game);
        assertThat(secondsLeft(game.seenBy(host).has("{turn: 2}"))).isBetween(570L, 600L);
    }

    @Test
    void aGameThatNobodyTouchesForSevenDaysIsAbandoned() {
        for (TestGame game : List.of(mining("{player: 'me'}, {}", ""), duel(), escape())) {
            Answer fresh = game.seenBy(host);
            assertThat(Duration.between(fresh.time("/createdAt"), fresh.time("/expiresAt"))
                            .toHours())
                    .isEqualTo(7 * 24);
            database.pass("7 days", game);
            ANYONE.get(game.path() + "?wait=20&afterVersion=" + fresh.number("/version"))
                    .has("{status: 'finished'}")
                    .is("/result", "{reason: 'abandoned'}")
                    .lacks("/expiresAt");
        }
    }

    @Test
    void aMovePutsOffAbandonment() {
        TestGame game = escape();
        database.pass("6 days", game);
        Answer moved = game.move(host, 1, "east");
        assertThat(Duration.between(moved.time("/serverTime"), moved.time("/expiresAt")))
                .isGreaterThan(Duration.ofHours(167));
    }

    @Test
    void soDoesADraft() {
        TestGame game = escape();
        database.pass("6 days", game);
        game.draft(host, 1, 0, "move = east").ok();
        database.pass("2 days", game);
        game.advance(host).has("{status: 'active', turn: 2}");
    }

    private void awaitMoves(TestGame game) {
        await().atMost(Duration.ofSeconds(20)).until(() -> database.rows("move", game) > 0);
    }

    private static long secondsLeft(Answer snapshot) {
        return Duration.between(snapshot.time("/serverTime"), snapshot.time("/deadline"))
                .toSeconds();
    }
}
