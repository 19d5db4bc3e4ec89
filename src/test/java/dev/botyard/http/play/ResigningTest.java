package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ResigningTest extends ApiTest {
    @Test
    void theOtherSeatWinsWhenOneResigns() {
        TestGame game = duel("turnSeconds: 600");
        game.resign(host)
                .has("{status: 'finished', turn: 1, seats: [{outcome: 'lost'}, {outcome: 'won'}]}")
                .is("/result", "{reason: 'resigned', winner: 1}")
                .lacks("/deadline");
        game.resign(guest).refused(409, "game_finished");
    }

    @Test
    void aPlayerOfBothSeatsSaysWhichResigns() {
        TestGame game = mining("{player: 'me'}, {player: 'me'}", "");
        game.resign(host).invalidAt("/seat");
        host.post(game.path() + "/resign", "{seat: 1}").has("{result: {winner: 0}}");
    }

    @Test
    void nobodyResignsForAnother() {
        TestGame game = duel();
        game.resign(stranger).refused(403, "not_a_player");
        host.post(game.path() + "/resign", "{seat: 1}").refused(403, "not_your_seat");
        game.seenBy(host).has("{status: 'active'}");
    }

    @Test
    void aGameStillWaitingIsCancelledWithNoOutcome() {
        TestGame game = mining("{player: 'me'}, {}", "");
        game.resign(stranger).refused(403, "not_a_player");
        game.resign(host)
                .has("{status: 'finished'}")
                .is("/result", "{reason: 'cancelled'}")
                .lacks("/seats/0/outcome", "/seats/1/outcome");
    }

    @Test
    void aHostWithNoSeatMayCancelButNotResign() {
        mining("{}, {}", "").resign(host).is("/result", "{reason: 'cancelled'}");
        TestGame playing = mining("{}, {bot: 'idle'}", "");
        playing.join(guest).ok();
        playing.resign(host).expect(403);
    }

    @Test
    void anEscapeEndsWithItsScoreAndNoWinner() {
        TestGame game = escape();
        game.advance(host, "{count: 2}").ok();
        game.resign(host).has("{turn: 3, seats: [{score: 2}]}").is("/result", "{reason: 'resigned'}");
        assertThat(host.get(game.path() + "/turns").each("/items", "turn")).containsExactly("1", "2");
    }
}
