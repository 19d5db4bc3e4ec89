package dev.botyard.service.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.Answer;
import dev.botyard.testing.AwayFromMidnight;
import dev.botyard.testing.OwnServiceTest;
import dev.botyard.testing.TestGame;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(AwayFromMidnight.class)
class StorageAllowanceIT extends OwnServiceTest {
    private static final int ALLOWANCE = 200 * 1024;
    private static final int SCRIPT_BYTES = 20 * 1024;

    @Override
    protected Map<String, String> settings() {
        return Map.of("BOTYARD_RATE_LIMIT_STORED_BYTES", "200K", "BOTYARD_RATE_LIMIT_SAVED_SCRIPTS", "3");
    }

    @Test
    void aPlayerWhoKeepsStoringScriptsIsRefusedUntilMidnightAndNobodyElseIs() {
        TestGame game = escape();

        int stored = storeScriptsUntilRefused(game);

        // The first script is also the draft, and the one that crosses the line is taken.
        assertThat(stored).isBetween(ALLOWANCE / SCRIPT_BYTES - 2, ALLOWANCE / SCRIPT_BYTES);
        game.seenBy(host).has("{turn: %d}", stored + 1);
        Answer refused = host.post("/v1/games", "{type: 'escape'}").refused(429, "too_much_stored");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 24 * 60 * 60);
        host.post("/v1/evaluations", "{type: 'escape', games: 1, program: {source: 'move = north'}}")
                .refused(429, "too_much_stored");
        host.post("/v1/matchmaking", "{type: 'mining'}").refused(429, "too_much_stored");
        host.post("/v1/contests", "{type: 'escape', name: 'More'}").refused(429, "too_much_stored");
        host.post("/v1/simulations", "{type: 'escape', programs: [{move: 'north'}]}")
                .ok();
        host.get("/v1/limits").has("{storedBytesPerDay: %d}", ALLOWANCE);
        guest.create("{type: 'escape'}");
        game.resign(host).ok();
    }

    @Test
    void aDuelUnderWayCanBeFinished() {
        TestGame duel = duel("turnSeconds: 0, turnLimit: 1");
        storeScriptsUntilRefused(escape());

        duel.draft(host, 1, 0, "left").ok();
        duel.submit(guest, 1, 1, "left").ok();

        duel.submit(host, 1, 0, "mine").has("{status: 'finished'}");
    }

    @Test
    void aRefusedSubmissionToATimedDuelIsNotStored() {
        TestGame duel = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 600, turnLimit: 100");
        int turn = 0;
        Answer answer;
        do {
            turn++;
            answer = host.put(
                    duel.programPath(turn, 0), "{script: 'program = [] # %d%s'}", turn, "x".repeat(SCRIPT_BYTES));
        } while (answer.status() == 200);

        answer.refused(429, "too_much_stored");
        duel.seenBy(host).has("{turn: %d, seats: [{submitted: false}, {}]}", turn);
    }

    @Test
    void aDraftThatReplacesAnotherCountsOnlyAsItGrows() {
        TestGame game = escape();

        for (int edit = 0; edit < 2 * ALLOWANCE / SCRIPT_BYTES; edit++) {
            game.draft(host, 1, 0, script(edit)).ok();
        }

        assertThat(storeScriptsUntilRefused(game)).isGreaterThanOrEqualTo(ALLOWANCE / SCRIPT_BYTES - 2);
    }

    @Test
    void savedScriptsAreFewAndCountAsTheyGrow() {
        String scripts = "/v1/players/me/scripts/";
        String body = "{source: '%d" + "x".repeat(ALLOWANCE * 3 / 5) + "'}";
        for (int edit = 0; edit < 3; edit++) {
            host.put(scripts + "a", body, edit).has("{}");
        }
        host.put(scripts + "b", body, 0).expect(201);
        host.put(scripts + "c", body, 0).refused(429, "too_much_stored");

        assertThat(atOnce(6, number -> guest.put(scripts + number, "{source: ''}")))
                .extracting(Answer::status)
                .containsExactlyInAnyOrder(201, 201, 201, 429, 429, 429);
        guest.put(scripts + "more", "{source: ''}").refused(429, "too_many_scripts");
        guest.put(scripts + guest.get("/v1/players/me/scripts").text("/items/0/name"), "{source: 'x'}")
                .ok();
    }

    @Test
    void anEditorsStateCounts() {
        String state = "x".repeat(ALLOWANCE / 4 + 1024);
        List<TestGame> games = Stream.generate(this::escape).limit(5).toList();
        assertThat(games.stream()
                        .map(game -> host.put(game.draftPath(1, 0), "{editorState: '%s'}", state)
                                .status()))
                .containsExactly(200, 200, 200, 200, 429);
    }

    @Test
    void theAnswersKeptForIdempotencyKeysCount() {
        TestGame duel = duel();
        // Most of the way there, so that a few hundred answers are enough.
        TestGame scripts = guest.create("{type: 'escape', escape: {%s}}", EMPTY_FLOOR);
        for (int turn = 1; turn < ALLOWANCE / SCRIPT_BYTES - 1; turn++) {
            scripts.submit(guest, turn, 0, script(turn)).ok();
        }
        AtomicInteger key = new AtomicInteger();

        await().pollInSameThread()
                .pollInterval(Duration.ofMillis(1))
                .atMost(Duration.ofSeconds(90))
                .until(() -> duel.join(guest.with("Idempotency-Key", "k".repeat(200) + key.incrementAndGet()))
                                .status()
                        == 429);

        duel.resign(guest).ok();
    }

    @Test
    void aRestartDoesNotRenewTheAllowance() throws Exception {
        storeScriptsUntilRefused(escape());
        await().until(() -> Long.parseLong(postgres.query(
                        "select coalesce(sum(bytes), 0) from stored_bytes join player on id = player_id where public_id = '"
                                + host.id() + "'"))
                >= ALLOWANCE);

        service.terminate();
        start(settings());

        // Each game is far too small to use up a new allowance in this time.
        await().pollInterval(Duration.ofMillis(500))
                .untilAsserted(() -> host.post("/v1/games", "{type: 'escape'}").refused(429, "too_much_stored"));
    }

    private int storeScriptsUntilRefused(TestGame game) {
        for (int turn = 1; turn <= 2 * ALLOWANCE / SCRIPT_BYTES; turn++) {
            Answer answer = game.submit(host, turn, 0, script(turn));
            if (answer.status() != 200) {
                answer.refused(429, "too_much_stored");
                return turn - 1;
            }
        }
        throw new AssertionError("Twice the allowance was stored");
    }

    private static String script(int number) {
        return "move = north # " + number + "x".repeat(SCRIPT_BYTES);
    }
}
