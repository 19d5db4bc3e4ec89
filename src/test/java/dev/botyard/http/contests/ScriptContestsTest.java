package dev.botyard.http.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Mining contests with the format {@code scripts}. */
@QuarkusTest
class ScriptContestsTest extends ApiTest {
    private static final String SCRIPTS = "type: 'mining', format: 'scripts'";
    private static final String DIGGER = "program = [[3, mine, forward], right]";
    private static final String BROKEN = "secret_plan = 1; program = secret_plan[0]";

    @Test
    void scriptsAreRatedInPracticeAndThenOnTheFinalSeeds() {
        TestContest contest = TestContest.create(
                host, SCRIPTS + ", games: 10, bots: ['greedy'], mining: {rules: {turnLimit: 4, turnSeconds: 0}}");
        List<User> pupils = contest.enrol("Digger", "Copy", "Broken", "Absent");
        User digger = pupils.get(0);
        contest.scored(digger, BROKEN);
        digger.put(contest.path() + "/entry", "{script: '%s'}", DIGGER)
                .expect(202)
                .shows("{number: 2}");
        contest.scored(pupils.get(1), DIGGER);
        digger.get(contest.path() + "/entry?wait=60").has("{status: 'scored'}");
        contest.scored(pupils.get(2), BROKEN)
                .has("{practice: {errorCodes: ['not_an_array']}}")
                .lacks("/practice/errors");

        Answer practice = contest.standings().has("{basis: 'practice'}");
        assertThat(practice.at("/items").findValuesAsText("name"))
                .containsExactly("House bot greedy", "Digger", "Copy", "Broken", "Absent");
        assertThat(practice.each("/items", "rank")).containsExactly("1", "2", "2", "4", "");
        ANYONE.get(contest.path())
                .has("{mining: {format: 'scripts', games: 10}}")
                .lacks("/mining/seed", "/mining/practiceSeed");
        host.get(contest.path() + "/entrants/" + pupils.get(2).id() + "/entries")
                .is("/items/0/practice/errors/0/count", "30");
        assertThat(digger.get(contest.path() + "/entry/samples/" + pupils.get(2).id())
                        .has("{turn: 4}")
                        .body())
                .doesNotContain("secret_plan", "not_an_array");

        contest.order("close").has("{status: 'closing', mining: {awaitingScore: 3}}");
        contest.enter(digger, BROKEN).refused(409, "contest_closed");
        String seed = contest.finished().text("/mining/seed");

        Answer standings = contest.standings().has("{basis: 'final'}");
        assertThat(standings.each("/items", "rank")).containsExactly("1", "2", "2", "4", "");
        Answer entry =
                digger.get(contest.path() + "/entry").is("/finalScore/score", "%s", standings.at("/items/1/score"));
        entry.is("/opponents/3/entrant/name", "'Copy'");
        Answer started = digger.post("/v1/evaluations", """
                {type: 'mining', games: 10, seed: '%s/idle', program: {script: '%s'}, opponent: {bot: 'idle'},
                 mining: {rules: {turnLimit: 4}}}""", seed, DIGGER);
        digger.get(started.header("Location") + "?wait=60")
                .has("{summary: {wins: %s, ties: %s}}", entry.at("/opponents/0/wins"), entry.at("/opponents/0/ties"));

        host.delete(contest.path() + "/entrants/" + pupils.get(1).id()).expect(204);
        contest.standings().is("/items/1", "%s", standings.at("/items/1"));
        host.delete(contest.path()).expect(204);
        assertThat(database.value("select count(*) from tournament where seed = ?", seed))
                .isEqualTo("0");
    }

    @Test
    void theOrganiserNeedNotWaitForASlowScript() {
        TestContest contest = TestContest.create(host, SCRIPTS + ", games: 1000");
        String slow = contest.admit(guest);
        contest.enter(guest, "for ; 1; { program = [] }").expect(202);

        contest.order("close").ok();
        contest.standings().has("{basis: 'practice', items: [{awaitingScore: true}]}");
        guest.get(contest.path() + "/entry").has("{status: 'skipped'}");
        // The house bots need not play a thousand games for this test.
        database.run("update tournament set games = 2 where games = 1000");
        host.delete(slow).expect(204);

        contest.finished();
    }

    @Test
    void itHasNoRoundsAndNoOtherContestTakesItsRequests() {
        TestContest scripts = TestContest.create(host, SCRIPTS);
        TestContest duels = TestContest.create(host, "type: 'mining'");
        List.of(scripts, duels).forEach(contest -> contest.join(guest).ok());

        scripts.order("start").refused(409, "wrong_contest_type");
        guest.get(scripts.path() + "/duel").refused(409, "wrong_contest_type");
        host.patch(scripts.path(), "{format: 'swiss'}").refused(409, "wrong_contest_type");
        guest.get(scripts.path() + "/entry/samples/greedy").refused(404, "entry_not_found");
        stranger.get(scripts.path() + "/entry/samples/greedy").refused(403, "not_an_entrant");
        duels.enter(guest, DIGGER).refused(409, "wrong_contest_type");
        guest.get(duels.path() + "/entry/samples/greedy").refused(409, "wrong_contest_type");
        host.patch(duels.path(), "{format: 'scripts'}").invalidAt("/format");
        host.post("/v1/contests", "{name: 'A', %s, games: 11}", SCRIPTS).invalidAt("/games");
        host.post("/v1/contests", "{name: 'A', %s, rounds: 3}", SCRIPTS).invalidAt("/rounds");
        host.post("/v1/contests", "{name: 'A', type: 'escape', format: 'scripts'}")
                .invalidAt("/format");

        scripts.order("close").ok();
        scripts.finished();
    }
}
