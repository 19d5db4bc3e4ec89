package dev.botyard.http.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.SlowScript;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EscapeContestsTest extends ApiTest {
    private static final String WALKER = "move = x_dir if x_dir is 0 { move = y_dir }";
    private static final String STILL = "move = 0";
    private static final String FAULTY = "move = 0\nmove = 1 / (level - 1)";
    private static final String SLOW = SlowScript.LOOP;

    @Test
    void theLastScriptIsScoredOnSeedsThatAreSecretUntilTheEnd() {
        TestContest contest = TestContest.create(host, "type: 'escape', games: 200, escape: {rules: {width: 30}}");
        String entrant = contest.admit(guest);
        contest.scored(guest, FAULTY);
        Answer practice = contest.scored(guest, WALKER).has("{number: 2}").lacks("/finalScore");
        String readable = Stream.of(
                        practice,
                        guest.get(contest.path()),
                        host.get(contest.path()),
                        guest.get(entrant + "/entries"),
                        host.get(entrant + "/entries"),
                        contest.standings())
                .map(answer -> answer.ok().body())
                .collect(Collectors.joining());
        contest.standings().has("{basis: 'practice', items: [{rank: 1, score: %s}]}", practice.at("/practice/score"));

        contest.order("close").ok();
        Answer finished = contest.finished();

        String seed = finished.text("/escape/seed");
        String practiceSeed = finished.text("/escape/practiceSeed");
        assertThat(seed).isNotEqualTo(practiceSeed);
        assertThat(readable).doesNotContain(seed, practiceSeed, "best", "worst", "\"seed\"");
        assertThat((Object) meanOn(practiceSeed)).isEqualTo(practice.at("/practice/score"));
        JsonNode checked = meanOn(seed);
        contest.standings().has("{basis: 'final', items: [{rank: 1, score: %s}]}", checked);
        guest.get(entrant + "/entries")
                .has("{items: [{finalScore: {score: %s}}, {number: 1}]}", checked)
                .lacks("/items/1/finalScore");
    }

    @Test
    void onlyTheOrganiserSeesErrorsInFull() {
        TestContest contest = TestContest.escape(host);
        String entries = contest.admit(guest) + "/entries";
        contest.join(stranger).ok();
        contest.scored(guest, FAULTY)
                .has("{practice: {errorCodes: ['division_by_zero']}}")
                .lacks("/practice/errors");

        guest.get(entries).lacks("/items/0/practice/errors");
        host.get(entries).has("{items: [{practice: {errors: [{code: 'division_by_zero', line: 2, count: 100}]}}]}");
        assertThat(host.get(entries).text("/items/0/source")).isEqualTo(FAULTY);
        contest.order("close").ok();
        contest.finished();
        stranger.get(entries).refused(403, "not_your_entries");
    }

    @Test
    void openScriptsAreShownOnceTheContestHasFinished() {
        TestContest contest = TestContest.create(host, "type: 'escape', games: 100, openScripts: true");
        String entries = contest.admit(guest) + "/entries";
        contest.enter(guest, WALKER).has("{number: 1}");
        contest.enter(guest, STILL).has("{number: 2}");
        ANYONE.get(entries).refused(403, "not_your_entries");

        contest.order("close").ok();
        contest.finished();
        ANYONE.get(entries).has("{items: [{source: '%s'}]}", STILL).lacks("/items/0/finalScore/errors");
    }

    @Test
    void badScriptsAndStrangersAreRefusedAndTheEntryStays() {
        TestContest contest = TestContest.escape(host);
        contest.join(guest).ok();
        guest.get(contest.path() + "/entry").refused(404, "entry_not_found");
        contest.scored(guest, STILL);

        contest.enter(guest, "move = (").refused(422, "invalid_program");
        contest.enter(stranger, STILL).refused(403, "not_an_entrant");
        contest.order("start").refused(409, "wrong_contest_type");
        guest.put(contest.path() + "/entry", "{source: '%s'}", STILL).ok().has("{number: 1, status: 'scored'}");
    }

    @Test
    void itClosesOnTimeEvenIfItsJobIsLate() {
        TestContest contest = TestContest.create(
                host,
                "type: 'escape', games: 100, closesAt: '%s'",
                Instant.now().plus(Duration.ofHours(1)));
        contest.join(guest).ok();
        contest.scored(guest, STILL);
        database.value("update contest set closes_at = now() where public_id = ?::uuid returning id", contest.id());

        contest.enter(guest, WALKER).refused(409, "contest_closed");
        contest.enter(guest, STILL).ok();
        contest.join(stranger).refused(409, "contest_closed");
        host.patch(contest.path(), "{closesAt: '%s'}", Instant.now().plus(Duration.ofHours(1)))
                .refused(409, "contest_closed");

        database.value("""
                with due as (update job set run_at = now() where kind = 'advance_contest'
                    and subject = (select id from contest where public_id = ?::uuid)) select 1""", contest.id());
        contest.finished();
    }

    @Test
    void aClosingTimeThatWasBroughtForwardIsMet() {
        TestContest contest = TestContest.escape(host);
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> host.patch(
                                        contest.path(),
                                        "{closesAt: '%s'}",
                                        Instant.now().plusSeconds(2))
                                .status()
                        == 200);
        contest.finished();
    }

    @Test
    void supersededPracticeAndRemovedEntrantsHoldNothingUp() {
        TestContest contest =
                TestContest.create(host, "type: 'escape', games: 10000, escape: {rules: {robotsPerLevel: 0}}");
        String superseded = contest.admit(guest);
        String removed = contest.admit(stranger);
        contest.enter(guest, SLOW).expect(202);
        contest.enter(guest, FAULTY).has("{}");
        contest.enter(stranger, SLOW).expect(202);

        contest.order("close")
                .has("{status: 'closing', escape: {awaitingScore: 2}}")
                .lacks("/escape/seed");
        host.get(removed + "/entries").has("{items: [{status: 'skipped'}]}");
        host.get(superseded + "/entries").has("{items: [{number: 2}, {status: 'skipped'}]}");
        host.get(contest.path() + "/entrants").has("{items: [{entries: 2}, {awaitingScore: true}]}");
        host.delete(removed).expect(204);

        contest.finished();
        contest.standings().has("{items: [{rank: 1, entrant: {name: 'Guest'}}]}");
        assertThat(database.value("""
                select count(*) from job join evaluation on evaluation.id = subject
                where kind = 'evaluation' and purpose = 'contest' and games = 10000""")).isEqualTo("0");
    }

    @Test
    void finalScoresAreShownAsTheyComeWhileASlowScriptIsAwaited() {
        TestContest contest =
                TestContest.create(host, "type: 'escape', games: 10000, escape: {rules: {robotsPerLevel: 0}}");
        contest.admit(guest);
        String slow = contest.admit(stranger);
        contest.enrol("No script");
        contest.scored(guest, FAULTY);
        contest.enter(stranger, SLOW).expect(202);
        contest.standings().lacks("/items/0/finalScore", "/items/0/awaitingScore");

        contest.order("close").ok();

        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> contest.standings().has("""
                {basis: 'practice', items: [{entrant: {name: 'Guest'}, awaitingScore: false, finalScore: {rank: 1}},
                    {entrant: {name: 'Stranger'}, awaitingScore: true}, {}]}"""));
        JsonNode early = contest.standings()
                .lacks("/items/1/finalScore", "/items/2/awaitingScore")
                .at("/items/0/finalScore/score");
        guest.get(contest.path() + "/entry").has("{finalScore: {score: %s}}", early);
        guest.get(contest.path()).has("{status: 'closing'}").lacks("/escape/seed");

        host.delete(slow).expect(204);
        contest.finished();
        contest.standings()
                .has("{basis: 'final', items: [{rank: 1, score: %s}, {}]}", early)
                .lacks("/items/0/finalScore", "/items/0/awaitingScore");
    }

    @Test
    void aWholeClassIsScoredAndTiesShareARank() {
        TestContest contest = TestContest.create(
                host, "type: 'escape', games: 100, escape: {rules: {robotsPerLevel: 0, turnLimit: 60}}");
        List<User> pupils =
                contest.enrol(IntStream.range(0, 30).mapToObj(n -> "Pupil " + n).toArray(String[]::new));
        atOnce(29, pupil -> contest.enter(pupils.get(pupil), pupil < 2 ? WALKER : FAULTY))
                .forEach(answer -> answer.has("{}"));
        contest.order("close").ok();
        contest.finished();

        List<JsonNode> rows = ANYONE.items(contest.path() + "/standings?limit=7");
        assertThat(rows)
                .extracting(row -> row.at("/entrant/id").asText())
                .isEqualTo(pupils.stream().map(User::id).toList());
        assertThat(rows.stream().map(row -> row.path("rank").asText()).collect(Collectors.joining()))
                .isEqualTo("11" + "3".repeat(27));
    }

    @Test
    void theCsvOpensInASpreadsheetWithEveryNameAsText() {
        TestContest contest = TestContest.create(host, "type: 'escape', games: 100");
        host.patch(contest.path(), "{name: '../\\\"Zoë\\\"; x'}").ok();
        Answer roster =
                host.post(contest.path() + "/roster", "{names: ['=1+1', '@SUM(A1)', 'Lee, \\\"Zoë\\\"', 'a;-1']}");
        double score = contest.scored(TestContest.holderOf(roster.at("/items/0")), WALKER)
                .at("/practice/score")
                .asDouble();

        Answer csv = ANYONE.get(contest.path() + "/standings.csv").ok();
        List<String> lines = List.of(csv.body().split("\r\n", -1));
        assertThat(lines.get(0)).isEqualTo("\uFEFFrank,name,score,low,high,seeds");
        assertThat(lines.get(1)).startsWith("1,'=1+1,");
        assertThat(Double.parseDouble(lines.get(1).split(",", -1)[2])).isEqualTo(score);
        assertThat(lines.subList(2, 6))
                .containsExactly(
                        ",'@SUM(A1),,,,practice", ",\"Lee, \"\"Zoë\"\"\",,,,practice", ",a;'-1,,,,practice", "");
        assertThat(csv.header("Content-Disposition"))
                .isEqualTo("attachment; filename=\"Zo_-x-standings.csv\"; filename*=UTF-8''Zo%C3%AB-x-standings.csv");
        assertThat(ANYONE.get(contest.path() + "/standings.csv?separator=semicolon")
                        .body())
                .contains(lines.get(1).replace(',', ';').replace('.', ','));
    }

    @Test
    void deletingAContestStopsItsScoring() {
        TestContest contest = TestContest.create(host, "type: 'escape', games: 9999");
        contest.join(guest).ok();
        contest.enter(guest, SLOW).expect(202);

        host.delete(contest.path()).expect(204);
        guest.get(contest.path()).refused(404, "contest_not_found");
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> database.value(
                                "select count(*) from evaluation where purpose = 'contest' and games = 9999")
                        .equals("0"));
    }

    private JsonNode meanOn(String seed) {
        String id = stranger.post(
                        "/v1/evaluations",
                        "{type: 'escape', program: {source: '%s'}, games: 200, seed: '%s', escape: {rules: {width: 30}}}",
                        WALKER,
                        seed)
                .text("/id");
        return stranger.get("/v1/evaluations/" + id + "?wait=60").at("/summary/mean");
    }
}
