package dev.botyard.http.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MiningContestsTest extends ApiTest {
    /** No deadline falls inside a test. */
    private static final String PATIENT = "type: 'mining', mining: {rules: {turnSeconds: 3600}}";

    @Test
    void theOrganiserSeesHowLongItCanTakeAndCanShortenIt() {
        TestContest contest = TestContest.create(host, "type: 'mining', bots: ['greedy']");
        contest.order("start").refused(409, "too_few_entrants");
        contest.enrol("A", "B", "C", "D", "E");
        host.get(contest.path()).has("{mining: {format: 'round_robin', rounds: 5, longestSeconds: %d}}", 5 * 10 * 61);
        host.post(contest.path() + "/entrants", "{bot: 'idle'}").has("{origin: 'bot', name: 'House bot idle'}");
        host.post(contest.path() + "/entrants", "{bot: 'idle'}").ok();
        host.get(contest.path()).has("{entrants: 7, mining: {format: 'swiss', rounds: 5}}");

        host.patch(contest.path(), "{rounds: 3, mining: {rules: {turnLimit: 4, turnSeconds: 30, playbackSeconds: 5}}}")
                .has("{mining: {longestSeconds: %d}}", 3 * (30 + 3 * 35 + 4));
        contest.order("start").has("{status: 'running'}");
        contest.order("start").ok();
        contest.join(guest).refused(409, "contest_started");
        contest.importRoster("F").refused(409, "contest_started");
        host.patch(contest.path(), "{rounds: 2}").refused(409, "contest_started");
    }

    @Test
    void aRoundRobinRanksByWinsAndByes() {
        TestContest contest = TestContest.create(host, PATIENT);
        List<User> pupils = contest.enrol("A", "B", "C");
        pupils.get(0).get(contest.path() + "/duel").has("{status: 'waiting'}");
        contest.order("start").ok();

        playWithTheLaterResigning(contest, pupils, 3);

        contest.finished();
        contest.standings().has("""
                {basis: 'duels', items: [{rank: 1, entrant: {name: 'A'}, score: 3, wins: 2, byes: 1},
                    {rank: 2, score: 2, losses: 1}, {rank: 3, entrant: {name: 'C'}, score: 1, wins: 0}]}""");
        pupils.get(0).get(contest.path() + "/duel?wait=60").has("{status: 'done'}");
        assertThat(ANYONE.get(contest.path() + "/standings.csv").body())
                .contains("rank,name,score,ore,wins,losses,byes\r\n1,A,3,0,2,0,1\r\n");
    }

    @Test
    void aSwissContestRepeatsNoDuelAndNoBye() {
        TestContest contest = TestContest.create(host, PATIENT);
        List<User> pupils = contest.enrol("A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K");
        contest.order("start").has("{mining: {format: 'swiss', rounds: 5}}");

        playWithTheLaterResigning(contest, pupils, 5);

        contest.finished();
        List<JsonNode> rounds = ANYONE.items(contest.path() + "/rounds?limit=2");
        assertThat(rounds)
                .extracting(round -> round.at("/byes/0/name").asText())
                .hasSize(5)
                .doesNotHaveDuplicates();
        assertThat(rounds.stream()
                        .flatMap(round -> round.get("duels").valueStream())
                        .map(duel -> Set.copyOf(duel.findValuesAsText("name"))))
                .hasSize(25)
                .doesNotHaveDuplicates();
        contest.standings().is("/items/0/score", "5");
    }

    @Test
    void houseBotsPlayByThemselvesAndOreBreaksTies() {
        TestContest contest = TestContest.create(host, "type: 'mining', bots: ['idle', 'greedy', 'expert']");
        contest.order("start").ok();
        contest.finished();

        Map<String, Integer> ore = new HashMap<>();
        for (JsonNode round : ANYONE.items(contest.path() + "/rounds?limit=9")) {
            for (JsonNode seat : new TestGame(round.at("/duels/0/gameId").asText())
                    .seenBy(ANYONE)
                    .at("/seats")) {
                ore.merge(
                        "House bot " + seat.get("bot").asText(),
                        seat.get("score").asInt(),
                        Integer::sum);
            }
        }
        contest.standings()
                .at("/items")
                .forEach(row -> assertThat(row.get("ore").asInt())
                        .isEqualTo(ore.get(row.at("/entrant/name").asText())));

        database.value("""
                update contest_duel set winner = null, first_ore = 5, second_ore = 5 + 100 * (round / 3)
                where contest_id = (select id from contest where public_id = ?::uuid) returning id""", contest.id());
        contest.standings()
                .has("{items: [{rank: 1, score: 1, ore: 110}, {rank: 2, score: 1, ore: 10}, {rank: 2, losses: 2}]}");
    }

    @Test
    void theDuelsOfARoundShareABoardButNoSeed() {
        TestContest contest = TestContest.create(host, PATIENT);
        List<User> pupils = contest.enrol("A", "B", "C", "D");
        contest.order("start").ok();
        playWithTheLaterResigning(contest, pupils, 3);
        contest.finished();

        List<Answer> replays = ANYONE.get(contest.path() + "/rounds").tree().findValuesAsText("gameId").stream()
                .map(id -> ANYONE.get("/v1/games/" + id + "/replay").ok())
                .toList();
        assertThat(replays)
                .extracting(replay -> replay.text("/seed"))
                .hasSize(6)
                .doesNotHaveDuplicates();
        List<JsonNode> boards =
                replays.stream().map(replay -> replay.at("/start/mining/board")).toList();
        assertThat(boards)
                .containsExactly(
                        boards.get(0), boards.get(0), boards.get(2), boards.get(2), boards.get(4), boards.get(4));
        assertThat(Set.copyOf(boards)).hasSize(3);
    }

    @Test
    void entrantsWhoStayAwayCannotStopItFromFinishing() {
        TestContest contest = TestContest.create(host, "type: 'mining', mining: {rules: {turnSeconds: 1}}");
        contest.enrol("A", "B");
        contest.order("start").ok();

        contest.finished();
        ANYONE.get(contest.path() + "/rounds").has("{items: [{finished: true, duels: [{reason: 'forfeited'}]}]}");
        contest.standings().has("{items: [{rank: 1, score: 0}, {rank: 1, score: 0}]}");
    }

    @Test
    void closingEarlyPlaysOutTheRoundAndNobodyLosesToARemovedEntrant() {
        TestContest contest = TestContest.create(host, PATIENT);
        List<User> pupils = contest.enrol("A", "B", "C", "D");
        contest.order("start").ok();
        Answer duel = pupils.get(0).get(contest.path() + "/duel?wait=60").has("{status: 'playing', round: 1}");

        host.delete(contest.path() + "/entrants/" + duel.text("/opponent/id")).expect(204);
        contest.order("close").has("{status: 'closing'}");
        new TestGame(duel.text("/gameId")).resign(pupils.get(0)).ok();
        pupils.get(0).get(contest.path() + "/duel").has("{status: 'done'}");
        ANYONE.get(contest.path()).has("{status: 'closing'}");
        playWithTheLaterResigning(contest, pupils, 1);

        contest.finished().has("{entrants: 3, mining: {round: 1}}");
        contest.standings().has("{items: [{rank: 1, entrant: {name: 'A'}, wins: 1}, {rank: 1}, {rank: 3}]}");
    }

    @Test
    void aDeletedEntrantsLaterOpponentsGetAByeAndTheNameIsGone() {
        TestContest contest = TestContest.create(host, PATIENT);
        List<User> pupils = contest.enrol("A", "B", "C", "Leaver");
        contest.order("start").ok();
        pupils.get(3).get(contest.path() + "/duel?wait=60").has("{status: 'playing'}");
        pupils.get(3).delete("/v1/players/me").expect(204);

        playWithTheLaterResigning(contest, pupils, 3);

        contest.finished();
        contest.standings().has("{items: [{score: 3}, {score: 2}, {score: 1}]}");
        assertThat(ANYONE.get(contest.path() + "/rounds").body()).doesNotContain("Leaver");
    }

    /** In each duel, whoever is later in the list resigns. */
    private static void playWithTheLaterResigning(TestContest contest, List<User> pupils, int rounds) {
        List<String> ids = pupils.stream().map(User::id).toList();
        for (int round = 0; round < rounds; round++) {
            String duels = "/items/" + round + "/duels";
            JsonNode begun = Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> ANYONE.get(contest.path() + "/rounds").tree().at(duels), JsonNode::isArray);
            begun.valueStream().filter(duel -> !duel.has("reason")).forEach(duel -> {
                User loser = pupils.get(duel.findValuesAsText("id").stream()
                        .mapToInt(ids::indexOf)
                        .max()
                        .orElseThrow());
                Answer next =
                        loser.get(contest.path() + "/duel").has("{status: 'playing', gameId: %s}", duel.get("gameId"));
                new TestGame(next.text("/gameId"))
                        .resign(loser)
                        .has("{yourSeats: [%d], rated: false}", next.number("/seat"));
            });
        }
    }
}
