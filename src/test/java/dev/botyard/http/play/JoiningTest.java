package dev.botyard.http.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@QuarkusTest
class JoiningTest extends ApiTest {
    @Test
    void takingTheLastSeatStartsTheGameAndItsClock() {
        TestGame game = mining("{player: 'me'}, {}", "turnSeconds: 600");
        int waiting = game.version();

        Answer joined =
                game.join(guest).has("{status: 'active', yourSeats: [1], seats: [{}, {player: {name: 'Guest'}}]}");

        assertThat(joined.number("/version")).isGreaterThan(waiting);
        assertThat(Duration.between(joined.time("/serverTime"), joined.time("/deadline")))
                .isBetween(Duration.ofSeconds(595), Duration.ofSeconds(600));
    }

    @Test
    void aPlayerWhoIsSeatedJustGetsTheSnapshot() {
        TestGame game = mining("{}, {}", "");
        JsonNode seated =
                game.join(guest).has("{status: 'waiting', yourSeats: [0]}").timeless();
        assertThat((Object) game.join(guest).timeless()).isEqualTo(seated);
    }

    @Test
    void aFullGameTakesNobodyElse() {
        duel().join(stranger).refused(409, "game_full");
        escape().join(stranger).refused(409, "game_full");
    }

    @Test
    void aReservedSeatWaitsForItsPlayer() {
        TestGame game = mining("{player: 'me'}, {player: '" + guest.id() + "'}", "");

        game.seenBy(guest)
                .has("{status: 'waiting', yourSeats: [], seats: [{}, {reservedFor: {name: 'Guest'}}]}")
                .lacks("/seats/1/player");
        game.join(stranger).refused(409, "game_full");
        game.join(guest).has("{status: 'active', yourSeats: [1]}").lacks("/seats/1/reservedFor");
    }

    @Test
    void anInvitedPlayerTakesTheReservedSeatAndLeavesTheOpenOne() {
        mining("{}, {player: '" + guest.id() + "'}", "").join(guest).has("{status: 'waiting', yourSeats: [1]}");
    }

    @Test
    void aPlayerInvitedToBothSeatsCanStartTheGame() {
        String seat = "{player: '" + guest.id() + "'}";
        mining(seat + ", " + seat, "").join(guest).has("{status: 'active', yourSeats: [0, 1]}");
    }

    @Test
    void aCancelledGameCannotBeJoined() {
        TestGame game = mining("{player: 'me'}, {}", "");
        game.resign(host).ok();
        game.join(guest).refused(409, "game_finished");
    }
}
