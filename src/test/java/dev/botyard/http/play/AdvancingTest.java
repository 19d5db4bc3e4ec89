package dev.botyard.http.play;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AdvancingTest extends ApiTest {
    @Test
    void aPlayerWhoHoldsEveryHumanSeatMayAdvanceEvenATimedGame() {
        mining("{player: 'me'}, {player: 'me'}", "turnSeconds: 600")
                .advance(host)
                .has("{turn: 2}");
        mining("{bot: 'idle'}, {player: 'me'}", "turnSeconds: 600")
                .advance(host)
                .has("{turn: 2}");
    }

    @Test
    void nobodyCanCutAnOpponentsTime() {
        TestGame game = duel();
        game.submit(host, 1, 0, "mine").ok();
        game.advance(host).refused(409, "turn_open");
        game.advance(guest).refused(409, "turn_open");
        game.advance(stranger).refused(403, "not_a_player");
    }

    @Test
    void aRefereeClosesAnUntimedTurnWithWhatEachSeatHas() {
        TestGame game = refereed("turnSeconds: 0");
        game.submit(guest, 1, 0, "mine").ok();
        game.draft(stranger, 1, 1, "forward").ok();

        game.advance(host).has("{turn: 2, yourSeats: [], mining: {robots: [{score: 20}, {x: 3}]}}");
        game.turn(host, 1).has("{seats: [{origin: 'submitted'}, {origin: 'draft'}]}");
    }

    @Test
    void theHostOfATimedGameIsNoReferee() {
        refereed("turnSeconds: 600").advance(host).refused(409, "turn_open");
    }

    @Test
    void namingTheTurnMakesARetrySafe() {
        TestGame game = escape();
        game.advance(host, "{turn: 1, count: 2}").has("{turn: 3}");
        game.advance(host, "{turn: 1, count: 2}").refused(409, "turn_closed");
        game.advance(host, "{turn: 4}").refused(409, "turn_not_open");
        game.seenBy(host).has("{turn: 3}");
    }

    @Test
    void onlyAnActiveGameAdvances() {
        TestGame game = mining("{}, {}", "turnSeconds: 0");
        game.advance(host).refused(409, "game_not_started");
        game.resign(host).ok();
        game.advance(host).refused(409, "game_finished");
    }

    @Test
    void aCountRunsTheScriptUntilTheEnd() {
        TestGame game = escape();
        game.draft(host, 1, 0, "n = n + 1").ok();
        game.advance(host, "{count: 3000}")
                .has("{status: 'finished', turn: 300, seats: [{score: 300}], escape: {variables: {n: 300}}}")
                .is("/result", "{reason: 'turn_limit'}")
                .lacks("/seats/0/outcome");
    }

    @Test
    void withNoDraftThePlayerStays() {
        TestGame game = escape();
        game.advance(host).has("{turn: 2, escape: {player: {x: 1, y: 1}}}");
        game.turn(host, 1).has("{seats: [{origin: 'none', move: 'stay'}]}");
    }

    @Test
    void aDuelsDraftIsPlayedInTheFirstOfSeveralTurnsOnly() {
        TestGame game = mining("{bot: 'idle'}, {player: 'me', program: {source: 'forward'}}", "turnSeconds: 0");
        game.advance(host, "{count: 3}").has("{turn: 4, mining: {robots: [{}, {x: 3}]}}");
    }

    private TestGame refereed(String rules) {
        TestGame game = mining("{}, {}", rules);
        game.join(guest).ok();
        game.join(stranger).ok();
        return game;
    }
}
