package dev.botyard.http.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Putting things right during a lesson: a name, a lost key, a removal. */
@QuarkusTest
class EntrantsTest extends ApiTest {
    private static final String SLOW_DUELS = "type: 'mining', mining: {rules: {turnSeconds: 600}}";
    private static final String MOVE = "{move: true}";

    @Test
    void onlyTheOrganiserRenames() {
        TestContest contest = TestContest.create(host, "type: 'mining'");
        String entrant = contest.admit(guest);
        contest.join(stranger).ok().lacks("/warnings");

        host.patch(entrant, "{name: 'stranger'}").refused(409, "name_taken");
        host.patch(entrant, "{name: ' '}").invalidAt("/name");
        host.patch(entrant, "{name: 'GUEST'}").has("{name: 'GUEST', player: {name: 'Guest'}}");
        guest.post("/v1/contests/join", "{code: '%s', name: 'Joker'}", contest.code())
                .has(
                        "{entrant: {name: 'GUEST'}, mining: {round: 0}, warnings: [{pointer: '/name', code: 'name_kept'}]}");
        contest.join(guest).ok().lacks("/warnings");

        contest.standings().has("{items: [{entrant: {name: 'GUEST'}}, {}]}");
        String bot = host.post(contest.path() + "/entrants", "{bot: 'idle'}").text("/id");
        host.patch(contest.path() + "/entrants/" + bot, "{name: 'Ann'}").refused(409, "house_bot");
        host.post(contest.path() + "/entrants/" + bot + "/key", MOVE).refused(403, "not_from_roster");
    }

    @Test
    void anAccountThatTheContestMadeIsRenamedUnlessItsHolderNamedIt() {
        TestContest contest = TestContest.escape(host);
        User ann = contest.enrol("Anne").get(0);
        String entrant = contest.path() + "/entrants/" + ann.id();

        host.patch(entrant, "{name: 'Ann'}").has("{name: 'Ann', player: {name: 'Ann'}}");
        ann.patch("/v1/players/me", "{name: 'Digger'}").ok();
        host.patch(entrant, "{name: 'Ann B.'}").has("{name: 'Ann B.', player: {name: 'Digger'}}");
    }

    @Test
    void aNewKeyOpensThePlaceInTheContestAndNothingElseOfTheOldAccount() {
        TestContest contest = TestContest.escape(host);
        TestContest another = TestContest.escape(stranger);
        String entrant = contest.admit(guest);
        another.admit(guest);
        String score = contest.scored(guest, "move = teleport").text("/practice/score");

        Answer issued = host.post(entrant + "/key", MOVE).has("{name: 'Guest', created: true}");

        User moved = User.of(issued);
        assertThat(moved.get("/v1/players/me").text("/id")).isNotEqualTo(guest.id());
        moved.get("/v1/contests").has("{items: [{id: '%s'}]}", contest.id());
        moved.get(contest.path() + "/entry").has("{source: 'move = teleport', practice: {score: %s}}", score);
        guest.get("/v1/contests").has("{items: [{id: '%s'}]}", another.id());
        guest.get(contest.path()).has("{excluded: 'moved', entrants: 1}").lacks("/role");
        contest.enter(guest, "move = stay").refused(403, "not_an_entrant");
        contest.join(guest).refused(403, "entrant_moved");
        host.get(contest.path() + "/removals").has("{items: []}");
        host.delete(entrant.replace("entrants", "removals")).refused(404, "entrant_not_found");

        guest.delete("/v1/players/me").expect(204);
        contest.scored(moved, "move = stay").has("{number: 2}");
    }

    @Test
    void aKeyIdSaysWhichKeyStillWorks() {
        TestContest contest = TestContest.escape(host);
        String key = contest.admit(guest) + "/key";
        String entrants = contest.path() + "/entrants";
        assertThat(host.get(entrants).lacks("/items/0/keyId").text("/items/0/joinedAt"))
                .endsWith("Z");

        Answer first = host.post(key, MOVE).ok();
        Answer second = host.post(key, MOVE).has("{created: false}");

        User.of(first).get(contest.path()).refused(401, "invalid_key");
        assertThat(host.get(entrants).text("/items/0/keyId"))
                .isEqualTo(second.text("/keyId"))
                .isNotEqualTo(first.text("/keyId"));
        User own = User.of(User.of(second).post("/v1/players/me/key").ok());
        host.get(entrants).lacks("/items/0/keyId");
        host.post(key, MOVE).has("{created: true}");
        own.get(contest.path()).has("{excluded: 'moved'}");
    }

    @Test
    void aDuelScriptKeepsItsRecordUnderTheNewKey() {
        TestContest contest = TestContest.create(
                host, "type: 'mining', format: 'scripts', games: 10, mining: {rules: {turnLimit: 1}}");
        String entrant = contest.admit(guest);
        contest.enter(guest, "program = [mine]").expect(202);
        guest.get(contest.path() + "/entry?wait=60").has("{status: 'scored'}");

        User moved = User.of(host.post(entrant + "/key", MOVE).ok());

        moved.get(contest.path() + "/entry").has("{opponents: [{}, {}, {}]}");
        moved.get(contest.path() + "/entry/samples/idle").ok();
        contest.order("close").ok();
        contest.finished();
        contest.standings().has("{basis: 'final', items: [{rank: 1}]}");
    }

    @Test
    void aNewKeyPlaysFromTheNextRound() {
        TestContest contest = TestContest.create(host, SLOW_DUELS);
        String entrant = contest.admit(guest);
        List<User> others = contest.enrol("Ann", "Bo", "Cy");
        contest.order("start").ok();
        guest.get(contest.path() + "/duel?wait=60").has("{round: 1}");

        User moved = User.of(host.post(entrant + "/key", MOVE).ok());

        moved.get(contest.path() + "/duel").has("{status: 'waiting'}");
        Map<String, User> byGame = new HashMap<>();
        others.forEach(other -> byGame.put(other.get(contest.path() + "/duel").text("/gameId"), other));
        byGame.forEach(
                (game, other) -> other.post("/v1/games/" + game + "/resign").ok());
        Answer next = moved.get(contest.path() + "/duel?wait=60").has("{round: 2}");
        moved.get("/v1/games/" + next.text("/gameId")).has("{yourSeats: [%s]}", next.text("/seat"));
    }

    @Test
    void aRemovedEntrantIsToldAndStaysOutUntilLetBackIn() {
        TestContest contest = TestContest.escape(host);
        String entrant = contest.admit(guest);
        String removal = entrant.replace("entrants", "removals");
        contest.enter(guest, "move = stay").expect(202);

        host.delete(entrant).expect(204);

        guest.get(contest.path()).has("{excluded: 'removed', entrants: 0}").lacks("/role");
        ANYONE.get(contest.path()).lacks("/excluded");
        contest.join(guest).refused(403, "entrant_removed");
        assertThat(contest.enter(guest, "move = stay")
                        .refused(403, "not_an_entrant")
                        .text("/detail"))
                .contains("removed you");
        host.get(contest.path() + "/removals").has("{items: [{name: 'Guest'}]}");

        String namesake = contest.admit(User.register("Guest"));
        host.delete(removal).refused(409, "name_taken");
        host.patch(namesake, "{name: 'Other guest'}").ok();
        host.delete(removal).expect(204);
        guest.get(contest.path()).has("{role: 'entrant', entrants: 2}").lacks("/excluded");
        guest.get(contest.path() + "/entry").refused(404, "entry_not_found");
        host.delete(removal).refused(404, "entrant_not_found");

        host.delete(entrant).expect(204);
        contest.order("close").ok();
        host.delete(removal).refused(409, "contest_closed");
        guest.delete("/v1/players/me").expect(204);
        host.get(contest.path() + "/removals").has("{items: []}");
    }

    @Test
    void afterTheStartOnlyOneWhoIsInTheScheduleComesBack() {
        TestContest contest = TestContest.create(host, SLOW_DUELS);
        String early = contest.admit(guest);
        host.delete(early).expect(204);
        User ann = contest.enrol("Ann", "Bo").get(0);
        contest.order("start").ok();
        ann.get(contest.path() + "/duel?wait=60").has("{status: 'playing'}");
        host.delete(contest.path() + "/entrants/" + ann.id()).expect(204);

        host.delete(early.replace("entrants", "removals")).refused(409, "contest_started");
        host.delete(contest.path() + "/removals/" + ann.id()).expect(204);

        ann.get(contest.path() + "/duel").has("{status: 'playing', opponent: {name: 'Bo'}}");
        host.post(contest.path() + "/entrants/" + ann.id() + "/key").has("{name: 'Ann', created: false}");
    }
}
