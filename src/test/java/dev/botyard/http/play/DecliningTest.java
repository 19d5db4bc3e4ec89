package dev.botyard.http.play;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.EventStream;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
class DecliningTest extends ApiTest {
    @Test
    @Timeout(60)
    void theHostHearsByLongPollAndByStream() throws IOException {
        TestGame game = invitation();
        int version = game.version();
        var poll = inBackground(() -> host.get(game.path() + "?wait=30&afterVersion=" + version));
        URI events = URI.create("http://localhost:" + RestAssured.port + game.path() + "/events");
        try (EventStream stream = new EventStream(events, host.headers())) {
            stream.next();
            game.decline(guest)
                    .has("{status: 'finished', seats: [{}, {reservedFor: {name: 'Guest'}}]}")
                    .is("/result", "{reason: 'declined'}")
                    .lacks("/seats/0/outcome");
            assertThat(stream.rest())
                    .extracting(event -> event.name() + " "
                            + event.data().at("/result/reason").asText())
                    .containsExactly("snapshot declined", "end declined");
        }
        poll.join().has("{result: {reason: 'declined'}}");
        guest.get("/v1/players/me/inbox").has("{total: 0}");
        game.join(guest).refused(409, "game_finished");
    }

    @Test
    void anAppHearsOnceInItsFeed() {
        TestApp app = TestApp.create("");
        TestGame game = app.duel(app.player("own"), guest, "");
        game.decline(app.key()).refused(403, "players_only");
        game.decline(guest).ok();
        game.decline(guest).ok();
        app.feed().has("{items: [{type: 'game.finished', game: {id: '%s', result: {reason: 'declined'}}}]}", game.id());
    }

    @Test
    void aRepeatChangesNothing() {
        TestGame game = invitation();
        User retrying = guest.with("Idempotency-Key", "k");
        Answer first = game.decline(retrying).ok();
        assertThat(game.decline(retrying).body()).isEqualTo(first.body());
        game.decline(guest).has("{version: %d}", first.number("/version"));
    }

    @Test
    void onlyAnOpenInvitationCanBeDeclined() {
        TestGame game = invitation();
        game.decline(host).refused(403, "not_invited");
        game.decline(stranger).refused(403, "not_invited");
        game.join(guest).ok();
        game.decline(guest).refused(403, "not_invited");

        TestGame cancelled = invitation();
        cancelled.resign(host).ok();
        cancelled.decline(guest).refused(409, "game_finished");
    }

    @Test
    void theReplayVerifiesUnlessItClaimsAWinnerOrATurn() {
        TestGame game = invitation();
        game.decline(guest).ok();
        String file = ANYONE.get(game.path() + "/replay").ok().body();
        verify(file).has("{valid: true}");
        verify(file.replace("\"declined\"", "\"declined\",\"winner\":0")).has("{valid: false}");

        TestGame played = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0");
        played.advance(host).ok();
        played.resign(host).ok();
        ObjectNode edited = (ObjectNode) ANYONE.get(played.path() + "/replay").tree();
        edited.putObject("result").put("reason", "declined");
        verify(edited.toString()).has("{valid: false}");
    }

    private Answer verify(String file) {
        return host.send("POST", "/v1/replays/verify", file);
    }

    private TestGame invitation() {
        return mining("{player: 'me'}, {player: '%s'}".formatted(guest.id()), "");
    }
}
