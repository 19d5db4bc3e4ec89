package dev.botyard.http.replays;

import static dev.botyard.http.replays.ReplayFiles.VERIFY;
import static dev.botyard.http.replays.ReplayFiles.download;
import static dev.botyard.http.replays.ReplayFiles.edited;
import static dev.botyard.http.replays.ReplayFiles.verify;
import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whatever game was played, its file verifies as it was downloaded. */
@QuarkusTest
class ReplaysTest extends ApiTest {
    @Test
    void anUnfinishedGameHasNoReplay() {
        host.get(duel().path() + "/replay").refused(409, "game_not_finished");
        host.get(mining("{player: 'me'}, {}", "").path() + "/replay").refused(409, "game_not_finished");
    }

    @Test
    void aTraceIsTheGamesHistoryFromItsStart() {
        TestGame duel = host.create("""
                {type: 'mining', seed: 's', seats: [{player: 'me'}, {bot: 'greedy'}],
                 mining: {rules: {turnSeconds: 0, powerDowns: true}}}""");
        host.put(duel.programPath(1, 0), "{blocks: [{op: 'loop', times: 2, id: 'b', body: [{op: 'left', id: 'c'}]}]}")
                .ok();
        duel.draft(host, 2, 0, "left; left; left; left; left; left; mine # cut short")
                .ok();
        TestGame escape =
                host.create("{type: 'escape', seed: 's', seats: [{player: 'me', program: {source: 'move = x_dir'}}]}");

        for (TestGame game : List.of(duel, escape)) {
            game.advance(host, "{count: 300}").has("{status: 'finished'}");
            Answer trace = stranger.send(
                            "POST", VERIFY + "?trace=true", download(host, game).body())
                    .has("{valid: true, seed: 's'}");

            assertThat((Object) trace.at("/start"))
                    .isEqualTo(game.turn(ANYONE, 0).tree());
            assertThat(trace.at("/turns")).containsExactlyElementsOf(ANYONE.items(game.path() + "/turns?limit=100"));
            assertThat((Object) trace.at("/result")).isEqualTo(game.seenBy(host).at("/result"));
            assertThat(trace.text("/seats/0/player/name")).isEqualTo("Host");
        }
    }

    @Test
    void aDuelFromTheMiddleKeepsItsChestsAndEffects() {
        TestGame game = host.create("""
                {type: 'mining', seed: 's', turn: 10, seats: [{player: 'me'}, {bot: 'idle'}],
                 mining: {board: ['.??g.'], chests: [{x: 1, y: 0, contents: 'mining_jam'}],
                   robots: [{x: 0, y: 0, facing: 'east', score: 7, effects: [{kind: 'movement_boost', movementsLeft: 3}]},
                            {x: 4, y: 0, facing: 'west'}]}}""");
        game.submit(host, 10, 0, "forward; forward; mine").has("{status: 'finished'}");

        valid(ANYONE, game).has("{start: {turn: 10, mining: {chests: [{x: 1, contents: 'mining_jam'}, {x: 2}]}}}");
    }

    @Test
    void scriptsAndTheirSecretsAreInTheOwnersFileAloneAndEachOnce() {
        TestGame game =
                host.create("{type: 'escape', seed: 's', turn: 5, escape: {%s, variables: {hush: 2}}}", EMPTY_FLOOR);
        game.submit(host, 5, 0, "hush = hush - 1\\nmove = east * (hush / hush)").ok();
        game.move(host, 6, "teleport").ok();
        game.advance(host).has("{result: {reason: 'script_error'}}");

        valid(host, game).has("""
                        {scripts: ['hush = hush - 1\\nmove = east * (hush / hush)'], start: {escape: {variables: {hush: 2}}},
                         turns: [{seats: [{script: 0, program: {move: 'east'}}]}, {}, {seats: [{script: 0}]}],
                         result: {error: {code: 'division_by_zero'}}}""").lacks("/rerunScripts", "/turns/1/seats/0/script", "/turns/2/seats/0/program");
        for (User other : List.of(stranger, ANYONE)) {
            assertThat(valid(other, game).body())
                    .contains("east", "script_error")
                    .doesNotContain("hush", "division");
        }
    }

    @Test
    void aGameWhoseStartingVariablesWereNotKeptIsCheckedByItsMoves() {
        TestGame game = host.create("{type: 'escape', seed: 's', escape: {%s, variables: {way: 100}}}", EMPTY_FLOOR);
        database.value("""
                update checkpoint set position = jsonb_set(position::jsonb, '{variables}', '{}')::text
                where game_id = (select id from game where public_id = ?::uuid) returning turn""", game.id());
        game.submit(host, 1, 0, "move = way").ok();
        game.resign(host).ok();

        valid(host, game).has("{scripts: ['move = way'], rerunScripts: false}");
    }

    @Test
    void endingsThatNoMoveExplainsAreTakenAsRecorded() {
        TestGame cancelled = mining("{player: 'me'}, {}", "");
        cancelled.resign(host).ok();
        valid(host, cancelled).has("{turns: [], result: {reason: 'cancelled'}}");

        TestGame resigned = duel();
        resigned.submit(host, 1, 0, "mine").ok();
        resigned.resign(host).ok();
        valid(guest, resigned).has("{turns: [], result: {reason: 'resigned', winner: 1}}");

        TestGame abandoned = escape();
        abandoned.advance(host).ok();
        database.pass("8 days", abandoned);
        await().atMost(Duration.ofSeconds(40))
                .until(() -> abandoned.seenBy(host).tree().has("result"));
        valid(host, abandoned).has("{endTurn: 2, result: {reason: 'abandoned'}}");
    }

    @Test
    void aForfeitOverrulesTheScoresOfItsLastTurn() {
        TestGame game = duel("turnLimit: 3");
        database.value("update game set competition = 'CONTEST' where public_id = ?::uuid returning id", game.id());
        game.submit(host, 1, 0, "mine").ok();
        game.submit(guest, 1, 1, "").ok();
        for (int turn = 2; turn <= 3; turn++) {
            game.submit(guest, turn, 1, "left").ok();
            database.missDeadlineUnnoticed(game);
            game.draft(host, turn, 0, "").expect(409);
        }

        JsonNode file = valid(ANYONE, game)
                .has("{result: {reason: 'forfeited', winner: 1}}")
                .tree();
        verify(host, edited(file, "/result/winner", "0")).has("{valid: false, turn: 3, pointer: '/result'}");
    }

    @Test
    void theLargestEscapeGameFitsInARequest() {
        String heaps = IntStream.range(2, 40_000)
                .mapToObj(cell -> "{x: %d, y: %d}".formatted(cell % 200, cell / 200))
                .collect(Collectors.joining(", "));
        String variables = IntStream.range(0, 30_000)
                .mapToObj(number -> "V%s: %d".formatted(Integer.toString(number, 36), Long.MIN_VALUE))
                .collect(Collectors.joining(", "));
        TestGame game = host.create("""
                {type: 'escape', seed: 's', seats: [{player: 'me', program: {source: 'move = 0'}}],
                 escape: {rules: {width: 200, height: 200, turnLimit: 3000}, player: {x: 0, y: 0}, stairs: {x: 1, y: 0},
                          heaps: [%s], variables: {%s}}}""", heaps, variables);
        game.advance(host, "{count: 3000}").has("{result: {reason: 'turn_limit'}}");

        String file = valid(host, game).lacks("/rerunScripts").body();

        assertThat(host.send("POST", VERIFY + "?trace=true&afterTurn=2999", file)
                        .each("/turns", "turn"))
                .containsExactly("3000");
    }

    @Test
    void scriptsPastAMebibyteAreLeftOut() {
        TestGame game = escape();
        for (int turn = 1; turn <= 18; turn++) {
            game.submit(host, turn, 0, "n = " + turn + " #" + "x".repeat(65_000))
                    .ok();
        }
        game.resign(host).ok();

        assertThat(valid(host, game).has("{rerunScripts: false}").at("/scripts"))
                .hasSize(16);
    }

    @Test
    void aDuelWithTooManyLongIdsLosesOnlyThose() {
        TestGame game = mining("{player: 'me'}, {player: 'me'}", "turnSeconds: 0, blockBudget: 100, turnLimit: 8");
        String block = "{op: 'left', id: '%s'}, ".formatted("\uD83E\uDD16".repeat(200));
        for (int play = 0; play < 16; play++) {
            host.put(game.programPath(play / 2 + 1, play % 2), "{blocks: [%s{op: 'mine'}]}", block.repeat(99))
                    .ok();
        }

        assertThat(valid(host, game).body()).contains("left").doesNotContain("\uD83E\uDD16");
    }

    private Answer valid(User viewer, TestGame game) {
        Answer file = download(viewer, game);
        verify(stranger, file.body()).is("", "{valid: true}");
        return file;
    }
}
