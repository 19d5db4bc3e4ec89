package dev.botyard.http.play;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Competitions;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RematchTest extends ApiTest {
    @Inject
    Competitions competitions;

    @Test
    void oneAsksAndTheOthersAskingAccepts() {
        TestGame game =
                host.create("{type: 'mining', seed: 'fixed', visibility: 'unlisted', mining: {rules: {turnLimit: 7}}}");
        game.join(guest).ok();
        Answer old = game.resign(guest).ok();
        guest.get(game.path() + "/rematch").refused(404, "rematch_not_found");

        Answer asked = game.rematch(host).expect(201).has("""
                {status: 'waiting', visibility: 'unlisted', custom: true, yourSeats: [1],
                 seats: [{reservedFor: {name: 'Guest'}}, {player: {name: 'Host'}}]}""");
        TestGame again = new TestGame(asked.text("/id"));
        assertThat(asked.header("Location")).isEqualTo(again.path());
        asked.is("/mining/rules", "%s", old.at("/mining/rules"));
        assertThat(asked.at("/mining/board").toString())
                .isNotEqualTo(old.at("/mining/board").toString());

        game.rematch(host).ok().has("{id: '%s', status: 'waiting'}", again.id());
        guest.get(game.path() + "/rematch").has("{id: '%s', status: 'waiting'}", again.id());
        guest.get("/v1/players/me/inbox").has("{items: [{id: '%s'}]}", again.id());
        game.rematch(guest).ok().has("{id: '%s', status: 'active', yourSeats: [0]}", again.id());
        assertThat(again.resign(host).text("/seed")).isNotEqualTo("fixed");
        again.rematch(guest).expect(201).has("{yourSeats: [1]}");
    }

    @RepeatedTest(3)
    void bothAskingAtOnceGivesOneRunningGame() {
        TestGame game = finished(duel());
        List<Answer> answers = atOnce(6, number -> game.rematch(number % 2 == 0 ? host : guest));
        assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(201, 200, 200, 200, 200, 200);
        assertThat(answers)
                .extracting(answer -> answer.text("/id"))
                .containsOnly(answers.get(0).text("/id"));
        host.get("/v1/games?player=me").has("{items: [{status: 'active'}, {status: 'finished'}]}");
    }

    @Test
    void anIdempotencyKeyGivesTheFirstAnswerAgain() {
        TestGame game = finished(duel());
        for (User player : List.of(host, guest)) {
            User retrying = player.with("Idempotency-Key", "k");
            Answer first = game.rematch(retrying);
            assertThat(game.rematch(retrying)
                            .expect(player.equals(host) ? 201 : 200)
                            .body())
                    .isEqualTo(first.body());
        }
    }

    @Test
    void aGivenBoardIsPlayedAgainFromItsStart() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0");
        JsonNode start = game.seenBy(host).at("/mining");
        game.submit(host, 1, 0, "mine").ok();
        finished(game)
                .rematch(host)
                .has("{status: 'active', turn: 1, custom: true, seats: [{bot: 'idle', score: 0}, {score: 0}]}")
                .is("/mining", "%s", start);
    }

    @Test
    void aSoloGameBeginsAgainWithNoDraft() {
        TestGame game = host.create("{type: 'escape', seed: 's', seats: [{player: 'me', program: {move: 'stay'}}]}");
        Answer again = finished(game).rematch(host).has("{status: 'active', custom: false, yourSeats: [0]}");
        host.get(new TestGame(again.text("/id")).draftPath(1, 0)).lacks("/program");
    }

    @Test
    void theRematchOfARatedOrContestGameIsAnOrdinaryOneOnANewBoard() {
        for (TestGame game : List.of(
                competitions.rated(host, guest),
                competitions.contest(stranger, Map.of(), competitions.seat(host), competitions.seat(guest)))) {
            Answer asked = finished(game).rematch(guest).has("{status: 'waiting', rated: false}");
            assertThat(asked.at("/mining/board").toString())
                    .isNotEqualTo(game.seenBy(host).at("/mining/board").toString());
            game.rematch(host).has("{status: 'active'}");
            assertThat(competitions.endingsOf(finished(new TestGame(asked.text("/id")))))
                    .isEmpty();
        }
    }

    @Test
    void anAppHostsTheRematchThatItsPlayersAskFor() {
        TestApp app = TestApp.create("");
        User first = app.player("first");
        User second = app.player("second");
        TestGame game = app.duel(first, second, "room: '7'");
        game.resign(first).ok();

        Answer asked = game.rematch(first)
                .expect(201)
                .has(
                        "{status: 'waiting', seats: [{reservedFor: {id: '%s'}}, {player: {id: '%s'}}]}",
                        second.id(), first.id())
                .lacks("/metadata");
        TestGame again = new TestGame(asked.text("/id"));
        app.key().get(game.path() + "/rematch").has("{id: '%s', metadata: {room: '7'}}", again.id());
        game.rematch(second).ok().has("{status: 'active'}");
        again.resign(app.key()).has("{result: {reason: 'cancelled'}}");
        app.feed().has("""
                {items: [{}, {}, {type: 'game.started', game: {id: '%1$s', metadata: {room: '7'}}},
                         {type: 'game.finished', game: {id: '%1$s'}}]}""", again.id());
    }

    @Test
    void anAppsOwnRequestSeatsItsPlayersAndOnlyInvitesOthers() {
        TestApp app = TestApp.create("");
        User own = app.player("own");
        TestGame game = app.duel(own, app.player("other"), "");
        game.resign(own).ok();
        game.rematch(TestApp.create("").key()).refused(403, "not_a_player");
        TestGame again =
                new TestGame(game.rematch(app.key()).has("{status: 'active'}").text("/id"));

        again.resign(own).ok();
        again.rematch(own).has("{status: 'waiting'}");
        again.rematch(app.key()).ok().has("{status: 'active'}");

        TestGame mixed = app.duel(own, guest, "");
        mixed.join(guest).ok();
        mixed.resign(own).ok();
        mixed.rematch(app.key()).expect(201);
        mixed.rematch(app.key()).ok().has("{status: 'waiting', seats: [{reservedFor: {name: 'Guest'}}, {}]}");
    }

    @Test
    void aPlayersMetadataGoesOnlyToTheirOwnRematch() {
        for (User asker : List.of(host, guest)) {
            TestGame game = host.create("{type: 'mining', metadata: {note: 'hush'}}");
            game.join(guest).ok();
            Answer asked = finished(game).rematch(asker).expect(201);
            assertThat(asked.body().contains("hush")).isEqualTo(asker.equals(host));
        }
    }

    @Test
    void aDeclinedRematchStaysTheOnlyOne() {
        TestGame game = finished(duel());
        TestGame again = new TestGame(game.rematch(host).text("/id"));
        again.decline(guest).ok();
        for (User player : List.of(host, guest)) {
            game.rematch(player).ok().has("{id: '%s', result: {reason: 'declined'}}", again.id());
        }
        again.rematch(host).refused(409, "game_not_started");
    }

    @Test
    void itNeedsAFinishedGameOfOnesOwnAndAnOpponent() {
        TestGame game = duel();
        game.rematch(host).refused(409, "game_not_finished");
        finished(game).rematch(stranger).refused(403, "not_a_player");
        stranger.get(game.path() + "/rematch").refused(403, "not_a_player");
        guest.delete("/v1/players/me").expect(204);
        game.rematch(host).refused(409, "opponent_gone");
    }

    @Test
    void soloGamesAndTheirRematchesGoWithTheAccount() {
        TestGame game = finished(escape());
        TestGame again = new TestGame(game.rematch(host).text("/id"));
        host.delete("/v1/players/me").expect(204);
        ANYONE.get(game.path()).expect(404);
        ANYONE.get(again.path()).expect(404);
    }

    private TestGame finished(TestGame game) {
        game.resign(host).ok();
        return game;
    }
}
