package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SubmissionsTest extends ApiTest {
    @Test
    void theLastSeatsSubmissionRunsTheTurn() {
        TestGame game = duel();
        int opened = game.version();

        Answer first = game.submit(host, 1, 0, "mine")
                .has("{turn: 1, seats: [{submitted: true, score: 0}, {submitted: false}]}");
        Answer last = game.submit(guest, 1, 1, "forward").has("""
                {turn: 2, seats: [{submitted: false, score: 20}, {submitted: false, score: 0}],
                 mining: {board: ['.....', '.....'], robots: [{energy: 110}, {x: 3, energy: 115}]}}""");

        assertThat(first.number("/version")).isStrictlyBetween(opened, last.number("/version"));
    }

    @Test
    void itsOwnerGetsASubmissionBackAsItWasSent() {
        TestGame game = duel();
        game.draft(host, 1, 0, "left").ok();
        host.get(game.programPath(1, 0)).refused(404, "program_not_found");

        game.submit(host, 1, 0, "MINE, left").ok();
        host.get(game.programPath(1, 0)).is("", "{program: {source: 'MINE, left'}}");
        game.submit(guest, 1, 1, "").ok();
        host.get(game.programPath(1, 0)).is("", "{program: {source: 'MINE, left'}}");
        host.get(game.programPath(2, 0)).refused(404, "program_not_found");
    }

    @Test
    void theSameProgramAgainIsAcceptedEvenAfterItsTurnOrTheGame() {
        TestGame game = duel();
        Answer submitted = game.submit(host, 1, 0, "mine");
        expectRetryToChangeNothing(game, submitted);
        expectRetryToChangeNothing(game, game.submit(guest, 1, 1, ""));
        expectRetryToChangeNothing(game, game.resign(guest));
    }

    @Test
    void aSubmissionWhoseTurnNeverRanCanStillBeRetried() {
        TestGame game = duel();
        game.submit(host, 1, 0, "mine").ok();
        expectRetryToChangeNothing(game, game.resign(guest));
    }

    @Test
    void aPlayedDraftIsNoSubmissionToRetry() {
        TestGame game = escape();
        game.draft(host, 1, 0, "move = east").ok();
        game.advance(host).ok();
        game.submit(host, 1, 0, "move = east").refused(409, "turn_closed");
        host.get(game.programPath(1, 0)).refused(404, "program_not_found");
    }

    @Test
    void conflictsComeInTheirOrder() {
        TestGame game = mining("{player: 'me'}, {}", "turnSeconds: 0");
        game.submit(host, 5, 0, "left").refused(409, "game_not_started");
        game.join(guest).ok();
        game.submit(host, 1, 0, "mine").ok();
        game.submit(guest, 1, 1, "").ok();
        game.submit(host, 2, 0, "mine").ok();

        game.submit(host, 1, 0, "left").refused(409, "turn_closed");
        game.submit(host, 3, 0, "mine").refused(409, "turn_not_open");
        game.submit(host, 2, 0, "left").refused(409, "already_submitted");
        game.resign(host).ok();
        for (int turn = 1; turn <= 3; turn++) {
            game.submit(host, turn, 0, "left").refused(409, "game_finished");
        }
    }

    @Test
    void aSubmissionOverTheBudgetIsRefused() {
        TestGame game = duel("turnSeconds: 0, blockBudget: 1");
        game.submit(host, 1, 0, "mine left").refused(422, "invalid_program").shows("{errors: [{code: 'over_budget'}]}");
        game.submit(host, 1, 0, "loop 10 { mine }").ok();
    }

    @Test
    void aDuelEndsInTheTurnThatReachesThePointLimit() {
        TestGame game = duel("pointLimit: 20");
        game.submit(guest, 1, 1, "").ok();
        game.submit(host, 1, 0, "mine")
                .has("{status: 'finished', turn: 1, seats: [{outcome: 'won'}, {outcome: 'lost'}]}")
                .is("/result", "{reason: 'point_limit', winner: 0}")
                .lacks("/deadline", "/expiresAt");
    }

    @Test
    void bothSeatsLoseATie() {
        mining("{player: 'me'}, {bot: 'idle'}", "turnLimit: 1")
                .submit(host, 1, 0, "")
                .has("{seats: [{outcome: 'lost'}, {outcome: 'lost'}]}")
                .is("/result", "{reason: 'turn_limit'}");
    }

    @Test
    void aScriptPlaysOneTurnAndStaysAsTheDraft() {
        TestGame game = escape();
        game.submit(host, 1, 0, "n = n + 1 move = east")
                .has("{turn: 2, escape: {player: {x: 2}}}")
                .is("/escape/variables", "{n: 1, move: 100}");
        host.get(game.draftPath(2, 0)).has("{program: {source: 'n = n + 1 move = east'}}");
        game.advance(host).has("{turn: 3, escape: {player: {x: 3}, variables: {n: 2}}}");
        game.submit(host, 1, 0, "n = n + 1 move = east").has("{turn: 3}");
    }

    @Test
    void aMovePlaysOneTurnAndLeavesTheDraftAndTheVariablesAlone() {
        TestGame game = escape();
        game.submit(host, 1, 0, "n = n + 1 move = east").ok();
        game.move(host, 2, "south").has("{turn: 3, escape: {player: {x: 2, y: 2}, variables: {n: 1, move: 100}}}");
        game.advance(host).has("{escape: {player: {x: 3, y: 2}, variables: {n: 2}}}");
        game.move(host, 2, "south").has("{turn: 4}");
        host.get(game.programPath(2, 0)).is("/program", "{move: 'south'}");
    }

    private void expectRetryToChangeNothing(TestGame game, Answer latest) {
        game.submit(host, 1, 0, "mine").has("{version: %s, mining: %s}", latest.at("/version"), latest.at("/mining"));
    }
}
