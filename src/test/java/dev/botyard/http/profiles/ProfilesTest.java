package dev.botyard.http.profiles;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Competitions;
import dev.botyard.testing.TestApp;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ProfilesTest extends ApiTest {
    @Inject
    Competitions competitions;

    @Test
    void aNewPlayerHasNothingYet() {
        profile(host).is("", """
                {id: '%s', name: 'Host', ratings: [],
                 results: [{type: 'mining', games: 0, wins: 0, draws: 0, losses: 0}, {type: 'escape', games: 0}]}""", host.id());
    }

    @Test
    void everyGameThatBeganAndEndedCountsOnce() {
        duel().resign(guest).ok();
        duel().resign(guest).ok();
        host.create("{type: 'mining', visibility: 'unlisted', seats: [{bot: 'idle'}, {player: 'me'}]}")
                .resign(host)
                .ok();
        TestGame level = duel("turnSeconds: 0, turnLimit: 1");
        level.submit(host, 1, 0, "").ok();
        level.submit(guest, 1, 1, "").is("/result", "{reason: 'turn_limit'}");
        host.post(mining("{player: 'me'}, {player: 'me'}", "").path() + "/resign", "{seat: 0}")
                .ok();
        TestGame abandoned = duel();
        database.pass("8 days", abandoned);
        abandoned.resign(host).refused(409, "game_finished");
        escape().resign(host).ok();
        mining("{player: 'me'}, {player: '%s'}".formatted(guest.id()), "")
                .decline(guest)
                .ok();
        duel();

        profile(host).has("{ratings: [], results: [{games: 6, wins: 2, draws: 1, losses: 1}, {games: 1}]}");
        profile(guest).has("{results: [{games: 4, wins: 0, draws: 1, losses: 2}, {games: 0}]}");
    }

    @Test
    void endingsAtOneMomentWithTheSeatsEitherWayAllCount() {
        List<TestGame> games = IntStream.range(0, 8)
                .mapToObj(number -> number % 2 == 0 ? competitions.rated(host, guest) : competitions.rated(guest, host))
                .toList();
        atOnce(games.size(), number -> games.get(number).resign(guest)).forEach(Answer::ok);

        Answer standing = host.get("/v1/leaderboards/mining/me");
        profile(host)
                .has("{results: [{games: 8, wins: 8}, {}]}")
                .is(
                        "/ratings",
                        "[{type: 'mining', rating: %s, deviation: %s, provisional: true, games: 8}]",
                        standing.at("/score"),
                        standing.at("/deviation"));
    }

    @Test
    void aBlockHidesTheProfileAndADeletionErasesIt() {
        duel().resign(host).ok();
        String block = "/v1/players/" + guest.id() + "/block";
        User.OPERATOR.send("PUT", block, null, null).expect(204);
        profile(guest).refused(404, "player_not_found");
        User.OPERATOR.delete(block).expect(204);
        profile(guest).has("{results: [{wins: 1}, {}]}");

        duel();
        guest.delete("/v1/players/me").expect(204);
        profile(guest).refused(404, "player_not_found");
        assertThat(database.value(
                        "select count(*) from result_count join player on id = player_id where public_id = ?::uuid",
                        guest.id()))
                .isEqualTo("0");
        profile(host).has("{results: [{wins: 1, losses: 1}, {}]}");
    }

    @Test
    void anAppHasNoProfileAndItsPlayersShowNothingOfIt() {
        TestApp app = TestApp.create("");
        User player = app.player("hush");
        app.key().put(TestApp.PLAYERS + "hush", "{name: 'Digger'}").ok();
        User other = app.player("other");
        app.duel(player, other, "").resign(other).ok();
        app.duel(player, other, "").resign(app.key()).has("{result: {reason: 'cancelled'}}");

        for (User viewer : List.of(ANYONE, player, app.key())) {
            Answer profile = viewer.get("/v1/players/" + player.id())
                    .has("{name: 'Digger', results: [{games: 1, wins: 1}, {}]}");
            assertThat(profile.body()).doesNotContain("hush", app.id());
        }
        profile(app.key()).refused(404, "player_not_found");
    }

    @Test
    void meIsStillTheCallersOwnAccount() {
        host.get("/v1/players/me").is("", "{id: '%s', name: 'Host'}", host.id());
        ANYONE.get("/v1/players/me").refused(401, "key_required");
        ANYONE.get("/v1/players/nobody").refused(404, "player_not_found");
        assertThat(host.delete("/v1/players/" + host.id()).expect(405).header("Allow"))
                .isEqualTo("GET, HEAD, OPTIONS");
    }

    private static Answer profile(User player) {
        return ANYONE.get("/v1/players/" + player.id());
    }
}
