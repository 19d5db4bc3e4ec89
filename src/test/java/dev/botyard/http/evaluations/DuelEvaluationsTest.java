package dev.botyard.http.evaluations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class DuelEvaluationsTest extends ApiTest {
    private static final String PATH = "/v1/evaluations";
    private static final String GREEDY = "{bot: 'greedy'}";
    private static final String BLOCKS = "{source: 'loop 3 { mine; forward } right'}";

    /** It depends on its globals and on its chance. */
    private static final String WANDERER =
            "{script: 'n = n + 1; program = [[1 + n % 4, mine, forward], [1 + rand % 3, left], [4, mine, forward]]'}";

    private record Played(int game, int score, int opponentScore, int winner, String reason) {
        int margin() {
            return score - opponentScore;
        }

        boolean lost() {
            return winner == 1 - game % 2;
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {WANDERER + "|" + GREEDY, BLOCKS + "|" + WANDERER})
    void gameIEndsAsTheStoredGameWithItsSeedAndSeat(String program, String opponent) {
        List<Played> games = IntStream.range(0, 5)
                .mapToObj(game -> stored(game, program, opponent))
                .toList();
        List<Played> losses = games.stream()
                .filter(Played::lost)
                .sorted(Comparator.comparingInt(Played::margin))
                .toList();
        List<Played> wins = games.stream()
                .filter(played -> played.winner == played.game % 2)
                .sorted(Comparator.comparingInt(played -> -played.margin()))
                .toList();

        Answer done = evaluate("program: %s, opponent: %s, games: 5, seed: 's'", program, opponent)
                .has(
                        "{status: 'done', gamesPlayed: 5, summary: {wins: %d, losses: %d, ties: %d}}",
                        wins.size(), losses.size(), 5 - wins.size() - losses.size());

        assertThat(losses).isNotEmpty();
        assertListed(done, "worst", losses);
        assertListed(done, "best", wins);
        assertThat(done.at("/summary/meanMargin").doubleValue())
                .isEqualTo(games.stream().mapToInt(Played::margin).average().orElseThrow());
    }

    @Test
    void aBotAgainstItselfIsLevelInEveryPair() {
        Answer done = evaluate("program: %1$s, opponent: %1$s, games: 20, seed: 's'", GREEDY)
                .has("""
                {summary: {winRate: 0.5, winRateInterval: {low: 0.5, high: 0.5},
                           meanMargin: 0.0, marginInterval: {low: 0.0, high: 0.0}}}""");

        assertThat(done.number("/summary/wins")).isPositive().isEqualTo(done.number("/summary/losses"));
    }

    @Test
    void aBaselinePlaysTheSameOpponentAndIsComparedByItsMargins() {
        Answer done =
                evaluate("program: %s, baseline: {bot: 'idle'}, opponent: %s, games: 20, seed: 's'", GREEDY, BLOCKS);
        Answer alone = evaluate("program: {bot: 'idle'}, opponent: %s, games: 20, seed: 's'", BLOCKS);

        assertThat((Object) done.at("/baseline")).isEqualTo(alone.at("/summary"));
        assertThat(done.at("/difference/mean").doubleValue())
                .isCloseTo(
                        done.at("/summary/meanMargin").doubleValue()
                                - done.at("/baseline/meanMargin").doubleValue(),
                        within(1e-9));
        assertThat(done.at("/difference/interval/low").doubleValue()).isPositive();
        evaluate("program: %1$s, baseline: %1$s, opponent: %2$s, games: 6", WANDERER, BLOCKS)
                .is("/difference", "{mean: 0.0, interval: {low: 0.0, high: 0.0}, better: 0, worse: 0, same: 6}");
    }

    @Test
    void anErrorCountsOnceAGameAndForItsOwnSide() {
        evaluate("""
                program: {script: 'if i_go_first and turn is 1 { program = [7 / 0] }'},
                opponent: {script: 'x = 1\\nprogram = x[3]'}, games: 6, seed: 'e', mining: {rules: {turnLimit: 4}}""").has("""
                {mining: {rules: {turnLimit: 4}}, summary: {ties: 6, worst: [], best: [], endings: {turn_limit: 6},
                 errors: [{code: 'division_by_zero', line: 1, count: 3, seed: 'e/0'}],
                 opponentErrors: [{line: 2, count: 6, seed: 'e/0', seat: 0}]}}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /opponent               | program: {bot: 'idle'}
            /opponent/bot           | program: {bot: 'idle'}, opponent: {bot: 'nobody'}
            /opponent/script        | program: {bot: 'idle'}, opponent: {script: 'if'}
            /program/move           | program: {move: 'stay'}, opponent: {bot: 'idle'}
            /baseline/source        | program: {bot: 'idle'}, opponent: {bot: 'idle'}, baseline: {source: 'jump'}
            /mining/rules/turnLimit | program: {bot: 'idle'}, opponent: {bot: 'idle'}, mining: {rules: {turnLimit: 0}}
            /escape                 | program: {bot: 'idle'}, opponent: {bot: 'idle'}, escape: {}
            """)
    void anInvalidRequestIsRefusedAtOnce(String pointer, String members) {
        host.post(PATH, "{type: 'mining', games: 2, %s}", members).invalidAt(pointer);
    }

    @Test
    void theSeedLeavesRoomForTheLastPairsNumber() {
        String members = "program: {bot: 'idle'}, opponent: {bot: 'idle'}, seed: '%s'".formatted("s".repeat(198));

        host.post(PATH, "{type: 'mining', games: 21, %s}", members).invalidAt("/seed");
        evaluate("games: 20, %s", members).has("{status: 'done'}");
    }

    @Test
    void itsJobsAreHiddenFromTheLastReleaseAndGoWithItsProgramsWhenItIsCancelled() {
        String id = host.post(PATH, "{type: 'mining', program: {bot: 'expert'}, opponent: %s, games: 100000}", WANDERER)
                .expect(202)
                .text("/id");
        String kinds = """
                select string_agg(distinct kind, ' ') from job join evaluation on evaluation.id = subject
                where kind like 'evaluation%' and public_id = ?::uuid""";
        assertThat(database.value(kinds, id)).isEqualTo("evaluation_2");

        host.post(PATH + "/" + id + "/cancel").has("{status: 'cancelled'}");

        assertThat(database.value(kinds, id)).isNull();
        assertThat(database.value("select coalesce(program, opponent) from evaluation where public_id = ?::uuid", id))
                .isNull();
    }

    private Answer evaluate(String members, Object... values) {
        Answer started =
                host.post(PATH, "{type: 'mining', " + members + "}", values).expect(202);
        return host.get(started.header("Location") + "?wait=60");
    }

    /** Plays the game as a client would, with a submission for each of its seats in each turn. */
    private Played stored(int number, String program, String opponent) {
        int own = number % 2;
        List<String> seated = own == 0 ? List.of(program, opponent) : List.of(opponent, program);
        List<String> seats = seated.stream()
                .map(side -> side.equals(GREEDY) ? side : "{player: 'me'}")
                .toList();
        TestGame game = host.create("{type: 'mining', seed: 's/%d', seats: %s}", number / 2, seats);
        Answer state = game.seenBy(host);
        while (state.text("/status").equals("active")) {
            int turn = state.number("/turn");
            for (JsonNode seat : state.at("/yourSeats")) {
                state = host.put(game.programPath(turn, seat.asInt()), "%s", seated.get(seat.asInt()))
                        .ok();
            }
        }
        return new Played(
                number,
                state.number("/seats/" + own + "/score"),
                state.number("/seats/" + (1 - own) + "/score"),
                state.at("/result").path("winner").asInt(-1),
                state.text("/result/reason"));
    }

    private static void assertListed(Answer done, String list, List<Played> games) {
        done.is(
                "/summary/" + list,
                "%s",
                games.stream()
                        .map(played -> "{seed: 's/%d', seat: %d, score: %d, opponentScore: %d, reason: '%s'}"
                                .formatted(
                                        played.game / 2,
                                        played.game % 2,
                                        played.score,
                                        played.opponentScore,
                                        played.reason))
                        .toList());
    }
}
