package dev.botyard.http.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class AutoplayTest extends ApiTest {
    private static final String DIGGER = "program = [[3, mine, forward], left + rand % 2]";

    @Test
    void aHandedSeatNeverHoldsUpATurn() {
        for (String clock : List.of("turnSeconds: 0", "turnSeconds: 600")) {
            TestGame game = duel(clock);
            game.handOver(guest, 1, "program = [left]")
                    .has("{turn: 1, seats: [{submitted: false}, {submitted: true}]}");

            game.submit(host, 1, 0, "mine").has("{turn: 2, mining: {robots: [{score: 20}, {facing: 'south'}]}}");
            game.submit(host, 2, 0, "").has("{turn: 3, mining: {robots: [{}, {facing: 'east'}]}}");

            for (int turn : List.of(2, 3)) {
                guest.get(game.programPath(turn, 1)).is("/program", "{script: 'program = [left]'}");
            }
            assertThat(guest.get("/v1/players/me/inbox").ok().body()).doesNotContain(game.id());
            assertThat(host.get("/v1/players/me/inbox").ok().body()).contains(game.id());
            guest.get("/v1/games?player=me&limit=1").has("{items: [{seats: [{submitted: false}, {submitted: true}]}]}");
        }
    }

    @Test
    void handingOverTheLastSeatRunsTheTurn() {
        TestGame game = duel("turnSeconds: 600");
        game.submit(host, 1, 0, "mine").ok();

        guest.send("PUT", game.autoplayPath(1), "text/plain", "program = [forward]".getBytes(UTF_8))
                .has("{turn: 2, mining: {robots: [{score: 20}, {x: 3}]}}");
    }

    @Test
    void aGameThatAwaitsNobodyPlaysItselfOutAsASimulationDoes() {
        TestGame game = host.create("""
                {type: 'mining', seed: 's', mining: {rules: {turnSeconds: 0}},
                 seats: [{player: 'me', program: {script: '%s'}, autoplay: true}, {bot: 'greedy'}]}""", DIGGER);

        Answer over = whenOver(game);

        host.post("/v1/simulations", """
                {type: 'mining', seed: 's', count: 10, mining: {rules: {turnSeconds: 0}},
                 programs: [{script: '%s'}, {bot: 'greedy'}]}""", DIGGER)
                .is("/mining", "%s", over.at("/mining"))
                .is("/result", "%s", over.at("/result"));
        game.handOver(host, 0, DIGGER).has("{status: 'finished'}");
        game.handOver(host, 0, "program = []").refused(409, "game_finished");
    }

    @Test
    void aSeatCanBeHandedOverBeforeTheGameBegins() {
        TestGame game = mining("{player: 'me'}, {}", "turnLimit: 3");
        game.handOver(host, 0, "program = [mine]").has("{status: 'waiting'}");
        game.join(guest).ok();
        game.handOver(guest, 1, "program = 1 / 0").ok();

        whenOver(game).has("{turn: 3, result: {reason: 'turn_limit', winner: 0}}");
    }

    @Test
    void theOwnerTakesTheSeatBackBeforePlayingByHand() {
        TestGame game = duel();
        game.handOver(guest, 1, DIGGER).ok();
        guest.get(game.draftPath(1, 1)).has("{autoplay: true, program: {script: '%s'}}", DIGGER);
        game.submit(guest, 1, 1, "left").refused(409, "seat_on_autoplay");
        game.draft(guest, 1, 1, "left").refused(409, "seat_on_autoplay");

        guest.delete(game.autoplayPath(1)).has("{seats: [{}, {submitted: false}]}");

        game.submit(host, 1, 0, "").has("{turn: 1}");
        guest.get(game.draftPath(1, 1)).has("{program: {script: '%s'}}", DIGGER).lacks("/autoplay");
        game.submit(guest, 1, 1, "left").has("{turn: 2}");
    }

    @Test
    void onlyItsOwnerHandsOverADuelsSeatAndOnlyToAScript() {
        TestGame game = duel();

        game.handOver(host, 1, DIGGER).refused(403, "not_your_seat");
        host.delete(game.autoplayPath(1)).refused(403, "not_your_seat");
        game.handOver(host, 0, "program = [").refused(422, "invalid_program");
        host.put(game.autoplayPath(0), "{source: 'mine'}").invalidAt("/script");
        escape().handOver(host, 0, "move = 0").expect(422).shows("{errors: [{code: 'no_autoplay'}]}");
        host.post("/v1/games", "{type: 'mining', seats: [{player: 'me', autoplay: true}, {}]}")
                .invalidAt("/seats/0/program/script");
        game.seenBy(host).has("{seats: [{submitted: false}, {submitted: false}]}");
    }

    @Test
    void aNewEscapeGameIsPlayedToItsEndWithNoSecondRequest() {
        String request = "{type: 'escape', seats: [{player: 'me', program: %s, autoplay: true}], escape: {%s}}";
        TestGame game = host.create(request, "{source: 'n = n + 1 move = east'}", EMPTY_FLOOR);

        whenOver(game).has("{result: {reason: 'turn_limit'}, escape: {score: 300, variables: {n: 300}}}");
        game.turn(guest, 150).has("{seats: [{move: 'east'}]}");
        Answer replay = host.get(game.path() + "/replay").ok();
        host.send("POST", "/v1/replays/verify", replay.body()).has("{valid: true}");
        host.post("/v1/games", request, "{move: 'east'}", EMPTY_FLOOR).invalidAt("/seats/0/program/source");
    }

    private Answer whenOver(TestGame game) {
        return host.get(game.path() + "?wait=30&afterVersion=1000").has("{status: 'finished'}");
    }
}
