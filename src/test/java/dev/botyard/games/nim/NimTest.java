package dev.botyard.games.nim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.EventStream;
import dev.botyard.testing.TestGame;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A third game gets everything from its module alone. The published contract does not know it. */
@QuarkusTest
@TestProfile(NimTest.WithNim.class)
@Timeout(60)
class NimTest extends ApiTest {
    public static class WithNim implements QuarkusTestProfile {
        @Override
        public Map<String, String> getConfigOverrides() {
            return Map.of("nim.offered", "true");
        }
    }

    @TestHTTPResource
    URI root;

    @BeforeEach
    void leaveTheContractAside() {
        host = host.beyondTheContract();
        guest = guest.beyondTheContract();
        stranger = stranger.beyondTheContract();
    }

    @Test
    void itIsListedAndItsRequestsAreCheckedLikeAnyOther() {
        assertThat(host.get("/v1/game-types").each("/items", "type")).containsExactly("mining", "escape", "nim");
        host.post("/v1/games", "{type: 'nim', nim: {left: 'many'}}").invalidAt("/nim/left");
        host.post("/v1/games", "{type: 'nim', nim: {rules: {stones: 0}}}").invalidAt("/nim/rules/stones");
        host.post("/v1/games", "{type: 'mining', nim: {}}").invalidAt("/nim");
        assertThat(host.post("/v1/games", "{type: 'nim', nin: {}}")
                        .invalidAt("/nin")
                        .body())
                .contains("Did you mean `nim`?");
        host.post("/v1/programs/check", "{type: 'nim', program: {take: 3}}").has("{valid: true}");
        host.post("/v1/programs/check", "{type: 'nim', program: {take: 4}}").has("{valid: false}");
        host.post("/v1/programs/check", "{type: 'nim', program: {move: 'north'}}")
                .has("{errors: [{pointer: '/program/move', code: 'wrong_form'}]}");
        host.post("/v1/evaluations", "{type: 'nim', games: 1, program: {take: 1}}")
                .invalidAt("/type");
    }

    @Test
    void itIsPlayedOnTheClockStreamedAndReplayed() throws IOException {
        TestGame game =
                host.create("{type: 'nim', seats: [{player: 'me'}, {}], nim: {rules: {stones: 9, seconds: 600}}}");
        try (EventStream stream = new EventStream(root.resolve(game.path() + "/events?afterTurn=0"), Map.of())) {
            game.join(guest).ok();
            host.put(game.programPath(1, 0), "{take: 3}").ok();
            game.submit(guest, 1, 1, "2").has("{turn: 2, nim: {left: 4}}");
            host.put(game.draftPath(2, 0), "{take: 3}").ok();

            database.pass("11 minutes", game);

            assertThat(stream.rest().stream().map(Object::toString).filter(event -> !event.startsWith("snapshot")))
                    .containsExactly("turn 1", "turn 2", "end end");
        }
        game.seenBy(host).has("{status: 'finished', result: {reason: 'last_stone', winner: 0}}");
        game.turn(stranger, 2)
                .has(
                        "{seats: [{origin: 'draft', program: {take: 3}}, {origin: 'none'}], events: [{kind: 'taken', seat: 1, stones: 1}, {seat: 0, stones: 3}]}");
        String file = stranger.get(game.path() + "/replay").ok().body();
        stranger.send("POST", "/v1/replays/verify", file).has("{valid: true}");
        stranger.send("POST", "/v1/replays/verify", file.replace("\"take\":2", "\"take\":1"))
                .has("{valid: false, turn: 1}");
    }

    @Test
    void itIsSimulatedAndHasItsHouseBot() {
        host.post("/v1/simulations", "{type: 'nim', count: 9, programs: [{take: 1}, {take: 2}], nim: {left: 5}}")
                .has("{turn: 2, seats: [{score: 1}, {score: 4}], result: {winner: 1}, nim: {left: 0}}");

        TestGame game = host.create("{type: 'nim', seats: [{player: 'me'}, {bot: 'hungry'}]}");

        game.submit(host, 1, 0, "1").has("{turn: 2, nim: {left: 17}}");
    }

    @Test
    void itIsStepped() {
        String steps = "{type: 'nim', items: [%s]}";
        String next = "{state: '%s', programs: [{take: 1}, {bot: 'hungry'}]}";
        Answer step = host.post("/v1/steps", steps, "{seed: 's', rules: {stones: 6}}")
                .has("{results: [{turn: 1, points: [0, 0], nim: {left: 6}}]}");
        step = host.post("/v1/steps", steps, next.formatted(step.text("/results/0/state")))
                .has("{results: [{turn: 2, points: [1, 3], finished: false, nim: {left: 2}}]}");
        host.post("/v1/steps", steps, next.formatted(step.text("/results/0/state")))
                .has("{results: [{points: [0, 2], finished: true, result: {winner: 1}, nim: {left: 0}}]}");
    }

    @Test
    void itIsMatchedAndRatedApartFromOtherGames() {
        stranger.post("/v1/matchmaking", "{type: 'mining'}").expect(202);
        host.post("/v1/matchmaking", "{type: 'mining'}").has("{type: 'mining', rated: true}");
        host.post("/v1/matchmaking", "{type: 'nim'}").refused(409, "already_paired");
        new TestGame(host.post("/v1/matchmaking", "{type: 'mining'}").text("/id"))
                .resign(host)
                .ok();
        stranger.post("/v1/matchmaking", "{type: 'mining'}").expect(202);

        host.post("/v1/matchmaking", "{type: 'nim'}").expect(202).shows("{type: 'nim', status: 'waiting'}");
        TestGame game = new TestGame(guest.post("/v1/matchmaking", "{type: 'nim'}")
                .has("{type: 'nim', rated: true}")
                .text("/id"));
        for (int turn = 1; turn <= 4; turn++) {
            game.submit(host, turn, 0, "3").ok();
            game.submit(guest, turn, 1, "3").ok();
        }

        game.seenBy(host).has("{result: {winner: 1}}");
        guest.get("/v1/leaderboards/nim/me").has("{score: 1662.31, wins: 1, losses: 0}");
        host.get("/v1/leaderboards/nim/me").has("{score: 1337.69, wins: 0, losses: 1}");
        host.get("/v1/leaderboards/mining/me").has("{score: 1337.69, games: 1}");
        guest.get("/v1/leaderboards/mining/me").refused(404, "not_listed");
        assertThat(host.get("/v1/leaderboards/nim").ok().at("/items")).hasSize(2);
        stranger.delete("/v1/matchmaking").expect(204);
    }

    @Test
    void itHasContestsOfDuels() {
        Answer contest = host.post(
                        "/v1/contests", "{name: 'Stones', type: 'nim', bots: ['hungry'], nim: {rules: {stones: 1}}}")
                .has("{nim: {rules: {stones: 1}}}");
        String path = contest.header("Location");
        host.patch(path, "{mining: {rules: {}}}").refused(409, "wrong_contest_type");
        host.patch(path, "{nim: {rules: {seconds: 0}}}").invalidAt("/nim/rules/seconds");
        guest.post("/v1/contests/join", "{code: '%s'}", contest.text("/code")).ok();
        host.post(path + "/start").ok();

        Answer duel = guest.get(path + "/duel?wait=30").has("{status: 'playing'}");
        new TestGame(duel.text("/gameId"))
                .submit(guest, 1, duel.number("/seat"), "1")
                .has("{result: {winner: 0}}");

        host.get(path + "?wait=30").has("{status: 'finished'}");
        host.get(path + "/standings").has("{basis: 'duels', items: [{wins: 1}, {wins: 0}]}");
    }
}
