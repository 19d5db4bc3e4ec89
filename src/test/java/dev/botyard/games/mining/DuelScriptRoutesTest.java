package dev.botyard.games.mining;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DuelScriptRoutesTest extends ApiTest {
    private static final String COUNTER = "n = n + 1; program = [[n, left]]";

    @Test
    void aSubmittedScriptStaysAsTheDraftAndKeepsItsGlobals() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 0");

        game.submitScript(host, 1, 0, COUNTER).has("{turn: 2, mining: {scripts: [{seat: 0, variables: {n: 1}}]}}");
        game.submitScript(host, 1, 0, COUNTER).has("{turn: 2}");
        host.get(game.programPath(1, 0)).is("/program", "{script: '%s'}", COUNTER);
        game.submit(host, 2, 0, "mine").ok();
        host.get(game.draftPath(3, 0)).is("/program", "{script: '%s'}", COUNTER).lacks("/cost", "/autoplay");
        game.advance(host, "{count: 2}").has("{turn: 5, mining: {scripts: [{variables: {n: 3}}]}}");

        game.turn(host, 4).has("""
                {seats: [{origin: 'draft', script: '%s', program: {blocks: [{op: 'loop', times: 3}]}}, {}]}""", COUNTER);
        assertThat(database.rows("script", game)).isOne();

        game.draft(host, 5, 0, "right").ok();
        game.advance(host).ok();
        host.get(game.draftPath(6, 0)).lacks("/program");
    }

    @Test
    void theClockPlaysAScriptThatIsOnlyADraft() {
        TestGame game = duel("turnSeconds: 60");
        guest.put(game.draftPath(1, 1), "{script: 'program = [forward]'}").ok();
        int version = game.version();

        database.pass("61 seconds", game);

        guest.get(game.path() + "?wait=30&afterVersion=" + version).has("{turn: 2, mining: {robots: [{}, {x: 3}]}}");
    }

    @Test
    void aScriptItsVariablesAndItsErrorsAreForItsOwnSeatAlone() {
        TestGame game = duel();
        game.submitScript(host, 1, 0, "hostWord = 1; program = [mine]").ok();
        game.submitScript(guest, 1, 1, "guestWord = 1; program = [left]").ok();
        game.submit(guest, 2, 1, "").ok();

        game.submitScript(host, 2, 0, "program = [left]\\nhostWord[0] = 1").has("""
                {status: 'active', turn: 3,
                 mining: {scripts: [{seat: 0, error: {pointer: '/script', code: 'not_an_array', line: 2}}]}}""");
        game.turn(host, 2).has("{seats: [{program: {blocks: []}, error: {code: 'not_an_array', line: 2}}, {}]}");
        game.resign(guest).ok();

        assertThat(allSeenBy(host, game)).contains("hostWord").doesNotContain("guestWord");
        assertThat(allSeenBy(guest, game)).contains("guestWord").doesNotContain("hostWord", "not_an_array");
        assertThat(allSeenBy(ANYONE, game))
                .contains("\"mine\"")
                .doesNotContain("Word", "\"script\"", "variables", "error");
    }

    @Test
    void aReplayRunsItsOwnersScriptAgainAndTheOtherSeatsBlocks() {
        TestGame game = host.create(
                "{type: 'mining', mining: {scripts: [{seat: 0, variables: {n: 2}}, {seat: 1, variables: {n: 4}}]}}");
        game.join(guest).has("{custom: true}");
        for (int turn = 1; turn <= 3; turn++) {
            game.submitScript(host, turn, 0, "x = 1 / (turn - 2); " + COUNTER).ok();
            game.submitScript(guest, turn, 1, "n = n + 1; program = [[n, left + rand % 2]]")
                    .ok();
        }
        game.resign(host).ok();

        for (User viewer : List.of(host, guest, ANYONE)) {
            Answer file = viewer.get(game.path() + "/replay").lacks("/rerunScripts");
            stranger.send("POST", "/v1/replays/verify", file.body()).is("", "{valid: true}");
        }
        Answer own = host.get(game.path() + "/replay")
                .has("{start: {mining: {scripts: [{seat: 0, variables: {n: 2}}]}}}")
                .lacks("/scripts/1", "/turns/0/seats/1/script");
        host.send("POST", "/v1/replays/verify", own.body().replace("[[n, left]]", "[[n, right]]"))
                .has("{valid: false, turn: 1, pointer: '/turns/0/seats/0/program'}");
    }

    @Test
    void aDeletedAccountsScriptsAreErasedFromItsDuels() {
        TestGame game = duel();
        game.submitScript(host, 1, 0, "hostWord = 1; program = [mine]").ok();
        game.submitScript(guest, 1, 1, "guestWord = 1; program = guestWord").ok();

        guest.delete("/v1/players/me").expect(204);

        assertThat(database.value("""
                select concat(position, (select json_agg(script) from script where game_id = game.id),
                              (select json_agg(move) from move where game_id = game.id),
                              (select json_agg(seat) from seat where game_id = game.id))
                from game where public_id = ?::uuid""", game.id()))
                .contains("hostWord = 1")
                .doesNotContain("guestWord", "not_a_program");
        host.send(
                        "POST",
                        "/v1/replays/verify",
                        host.get(game.path() + "/replay").body())
                .has("{valid: true}");
    }

    @Test
    void aScriptThatDoesNotCompileIsRefusedWithItsLine() {
        String errors = "errors: [{pointer: '%s', code: 'assignment_in_condition', line: 1}]";
        String broken = "if turn = 1 { }";

        duel().submitScript(host, 1, 0, broken).refused(422, "invalid_program").shows("{" + errors + "}", "/script");
        host.post("/v1/programs/check", "{type: 'mining', program: {script: '%s'}}", broken)
                .has("{valid: false, " + errors + "}", "/program/script");
        host.post("/v1/programs/check", "{type: 'mining', program: {script: 'program = [foward]'}}")
                .has("{valid: true, warnings: [{code: 'never_set'}]}");
    }

    @Test
    void aProgramHasOneFormThatItsGameAndRouteTake() {
        TestGame game = duel();

        host.put(game.programPath(1, 0), "{script: '', source: ''}").invalidAt("");
        host.put(game.programPath(1, 0), "{bot: 'greedy'}").invalidAt("/bot");
        host.put(escape().programPath(1, 0), "{script: 'move = 0'}").invalidAt("/script");
        host.post("/v1/simulations", "{type: 'escape', programs: [{bot: 'gredy'}]}")
                .invalidAt("/programs/0/bot");
    }

    @Test
    void aTraceShowsEachTurnsVariablesAndErrorsAndCanBePastedBack() {
        String request = "{type: 'mining', seed: 's', programs: [{script: '%s'}, {bot: 'greedy'}], %s}";
        String script = "x = rand / (turn - 2); " + COUNTER;

        Answer half = host.post("/v1/simulations", request, script, "count: 2, trace: true")
                .has("""
                {seats: [{}, {bot: 'greedy'}],
                 turns: [{seats: [{}, {origin: 'bot'}], mining: {scripts: [{variables: {n: 1}}]}},
                         {seats: [{error: {code: 'division_by_zero', line: 1}}, {}]}]}""");
        Answer whole = host.post("/v1/simulations", request, script, "count: 3");

        host.send("POST", "/v1/simulations", """
                {"type": "mining", "seed": "s", "turn": 3, "mining": %s,
                 "programs": [{"script": "%s"}, {"bot": "idle"}]}""".formatted(half.at("/mining"), script))
                .is("/mining/scripts/0/variables", "%s", whole.at("/mining/scripts/0/variables"));
    }

    @Test
    void givenGlobalsAreChecked() {
        String request = "{type: 'mining', mining: {scripts: [%s]}}";

        host.post("/v1/games", request, "{seat: 2}").invalidAt("/mining/scripts/0/seat");
        host.post("/v1/games", request, "{seat: 1}, {seat: 1}").invalidAt("/mining/scripts/1");
        host.post("/v1/games", request, "{seat: 0, variables: {gold: 1}}")
                .invalidAt("/mining/scripts/0/variables/gold");
        host.post("/v1/games", request, "{seat: 0, arrays: {a: '[1,'}}").invalidAt("/mining/scripts/0/arrays/a");
    }

    @Test
    void houseBotsPlayASimulationAsTheyPlayAStoredGame() {
        for (String type : List.of("mining", "escape")) {
            String bots = type.equals("mining") ? "{bot: 'expert'}, {bot: 'greedy'}" : "{bot: 'greedy'}";
            Answer stored = host.create("{type: '%s', seed: 's', seats: [%s]}", type, bots)
                    .advance(host, "{count: 300}");

            host.post("/v1/simulations", "{type: '%s', seed: 's', count: 300, programs: [%s]}", type, bots)
                    .is("/seats", "%s", stored.at("/seats"))
                    .is("/result", "%s", stored.at("/result"));
        }
    }

    @Test
    void candidatesAndTheirReplyMayBeScriptsOrBots() {
        host.post("/v1/candidates", """
                {type: 'mining', mining: {%s}, reply: {script: 'program = [forward]'},
                 candidates: [{script: 'program = [mine]'}, {script: 'program = 1'}, {bot: 'greedy'}]}""", SMALL_BOARD).has("""
                        {results: [{robots: [{score: 20}, {x: 3}]}, {error: {code: 'not_a_program'}},
                                   {robots: [{score: 20}, {}]}]}""");

        String longOnes = ("{script: '" + " ".repeat(60_000) + "'}, ").repeat(5);
        host.post("/v1/candidates", "{type: 'mining', candidates: [%s {source: ''}]}", longOnes)
                .invalidAt("/candidates");
    }

    private static String allSeenBy(User viewer, TestGame game) {
        return Stream.of("", "/turns", "/turns/0", "/replay")
                .map(part -> viewer.get(game.path() + part).ok().body())
                .collect(Collectors.joining());
    }
}
