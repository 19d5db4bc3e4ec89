package dev.botyard.http.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Setting a contest up, and who is in it. */
@QuarkusTest
class ContestsTest extends ApiTest {
    @Test
    void onlyTheOrganiserSeesTheCodeAndEachListsTheirOwn() {
        TestContest older = TestContest.create(host, "type: 'mining'");
        TestContest contest = TestContest.escape(host);
        guest.post(
                        "/v1/contests/join",
                        "{code: ' %s '}",
                        contest.code().toLowerCase(Locale.ROOT).replace('-', ' '))
                .has("{role: 'entrant', entrant: {name: 'Guest'}, entrants: 1}")
                .lacks("/code");
        contest.join(guest).has("{entrants: 1}");

        host.get(contest.path()).has("{role: 'organiser', status: 'open', code: '%s'}", contest.code());
        ANYONE.get(contest.path()).has("{joinByCode: true}").lacks("/code", "/role", "/escape/seed");
        assertThat(host.items("/v1/contests?limit=1"))
                .extracting(item -> item.get("id").asText())
                .containsExactly(contest.id(), older.id());
        guest.get("/v1/contests").has("{items: [{id: '%s'}]}", contest.id());
        stranger.get("/v1/contests").has("{items: []}");
        contest.join(host).refused(409, "organiser_cannot_enter");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /type                     | name: 'C'
            /name                     | type: 'escape'
            /name                     | name: ' ', type: 'escape'
            /closesAt                 | name: 'C', type: 'escape', closesAt: '2001-01-01T00:00:00Z'
            /closesAt                 | name: 'C', type: 'escape', closesAt: '+999999999-01-01T00:00:00Z'
            /closesAt                 | name: 'C', type: 'escape', closesAt: '2030-01-01T10:00'
            /games                    | name: 'C', type: 'escape', games: 1
            /bots                     | name: 'C', type: 'escape', bots: ['greedy']
            /mining                   | name: 'C', type: 'escape', mining: {}
            /escape/rules/widht       | name: 'C', type: 'escape', escape: {rules: {widht: 9}}
            /games                    | name: 'C', type: 'mining', games: 100
            /bots/1                   | name: 'C', type: 'mining', bots: ['greedy', 'clever']
            /rounds                   | name: 'C', type: 'mining', rounds: 11
            /rounds                   | name: 'C', type: 'mining', format: 'round_robin', rounds: 3
            /mining/rules/turnSeconds | name: 'C', type: 'mining', mining: {rules: {turnSeconds: 0}}
            """)
    void aBadContestIsRefusedAtItsFault(String pointer, String members) {
        host.post("/v1/contests", "{%s}", members).invalidAt(pointer);
        host.get("/v1/contests").has("{items: []}");
    }

    @Test
    void aRepeatedRequestMakesOneContest() {
        User keyed = host.with("Idempotency-Key", "once");
        assertThat(TestContest.escape(keyed)).isEqualTo(TestContest.escape(keyed));
        host.get("/v1/contests").has("{items: [{}]}");
    }

    @Test
    void aCodeThatWasTurnedOffNeverWorksAgain() {
        TestContest contest = TestContest.escape(host);
        host.patch(contest.path(), "{joinByCode: false}")
                .has("{joinByCode: false}")
                .lacks("/code");
        contest.join(guest).refused(404, "code_not_found");

        String code = host.patch(contest.path(), "{joinByCode: true}").text("/code");
        host.patch(contest.path(), "{joinByCode: true, name: 'Final'}").has("{name: 'Final', code: '%s'}", code);
        contest.join(guest).refused(404, "code_not_found");
        guest.post("/v1/contests/join", "{code: '%s'}", code).ok();
    }

    @Test
    void aClosingTimeIsTakenAwayOnlyOnRequest() {
        Instant tomorrow = Instant.now().plus(Duration.ofDays(1)).truncatedTo(ChronoUnit.SECONDS);
        TestContest contest = TestContest.create(host, "type: 'escape', closesAt: '%s'", tomorrow);

        host.patch(contest.path(), "{closesAt: null, clearClosesAt: false}").has("{closesAt: '%s'}", tomorrow);
        host.patch(contest.path(), "{closesAt: '%s', clearClosesAt: true}", tomorrow)
                .invalidAt("/clearClosesAt");
        host.patch(contest.path(), "{clearClosesAt: true}")
                .has("{status: 'open'}")
                .lacks("/closesAt");
        contest.order("close").ok();
        host.patch(contest.path(), "{clearClosesAt: true}").refused(409, "contest_closed");
    }

    @Test
    void ofThoseWhoJoinAtOnceUnderOneNameOneGetsIt() {
        TestContest contest = TestContest.escape(host);
        List<User> twins =
                Stream.of("Sam Lee", "sam  lee", "SAM LEE").map(User::register).toList();

        assertThat(atOnce(3, twin -> contest.join(twins.get(twin))))
                .extracting(Answer::status)
                .containsExactlyInAnyOrder(200, 409, 409);
        guest.post("/v1/contests/join", "{code: '%s', name: 'Sam L.'}", contest.code())
                .has("{entrant: {name: 'Sam L.'}}");
    }

    @Test
    void everyOrganisersRouteRefusesAnEntrant() {
        TestContest contest = TestContest.create(host, "type: 'mining'");
        String entrant = contest.admit(guest);
        String path = contest.path();

        assertThat(List.of(
                        guest.patch(path, "{name: 'Mine'}"),
                        guest.delete(path),
                        guest.post(path + "/start"),
                        guest.post(path + "/close"),
                        guest.post(path + "/roster", "{names: ['A']}"),
                        guest.post(path + "/roster.csv", "{names: ['A']}"),
                        guest.get(path + "/entrants"),
                        guest.post(path + "/entrants", "{bot: 'idle'}"),
                        guest.patch(entrant, "{name: 'Mine'}"),
                        guest.get(path + "/removals"),
                        guest.delete(entrant.replace("entrants", "removals")),
                        guest.post(entrant + "/key", "{move: true}"),
                        guest.delete(entrant),
                        guest.post(entrant + "/key")))
                .allSatisfy(answer -> answer.refused(403, "not_the_organiser"));
        host.get(path).has("{name: 'Class 9b', status: 'open', entrants: 1}");
    }

    @Test
    void aRosterMakesAccountsThatKeepItsNamesInTheStandings() {
        TestContest contest = TestContest.escape(host);
        byte[] saved = "Klasse 9b;\r\n;\r\nName;Vorname\r\nMüller;Zoë\r\nO’Neil;Sam\r\n"
                .getBytes(Charset.forName("windows-1252"));
        Answer imported = host.send("POST", contest.path() + "/roster", "application/vnd.ms-excel", saved)
                .has(
                        "{items: [{name: 'Zoë Müller', created: true}, {name: 'Sam O’Neil'}], skipped: [{line: 1}, {line: 3}]}");

        assertThat(imported.header("Cache-Control")).isEqualTo("no-store");
        TestContest.holderOf(imported.at("/items/0"))
                .patch("/v1/players/me", "{name: 'Joker'}")
                .ok();
        contest.standings().has("{items: [{entrant: {name: 'Zoë Müller'}}, {entrant: {name: 'Sam O’Neil'}}]}");
        assertThat(host.items(contest.path() + "/entrants?limit=1"))
                .extracting(item -> item.at("/player/name").asText())
                .containsExactly("Joker", "Sam O’Neil");
    }

    @Test
    void nothingIsHalfImported() {
        TestContest contest = TestContest.escape(host);
        contest.join(guest).ok();
        String before = database.everythingOf(host);

        contest.importRoster("Ann\nBo\nann\n").expect(422).shows("{errors: [{code: 'duplicate_name', line: 3}]}");
        contest.importRoster("Ann\nGuest\n").expect(422).shows("{errors: [{code: 'name_taken', line: 2}]}");
        contest.importRoster(IntStream.range(0, 500).mapToObj(n -> "Pupil " + n).collect(Collectors.joining("\n")))
                .refused(409, "contest_full");
        contest.importRoster("PK\3\4").refused(415, "unsupported_media_type");
        host.post(contest.path() + "/roster", "{names: ['Ann', ' ']}").invalidAt("/names/1");

        assertThat(database.everythingOf(host)).isEqualTo(before);
        host.get(contest.path()).has("{entrants: 1}");
    }

    @Test
    void aRosterSentAgainAddsNewcomersAndOnRequestReplacesKeys() {
        TestContest contest = TestContest.escape(host);
        User ann = contest.enrol("Ann").get(0);

        contest.importRoster("Ann\nBo")
                .has("{items: [{id: '%s', created: false}, {created: true}]}", ann.id())
                .lacks("/items/0/apiKey");
        ann.get("/v1/players/me").ok();
        Answer keys = host.post(contest.path() + "/roster.csv?reissue=true", "{names: ['Ann', 'Bo']}")
                .ok();

        assertThat(keys.body()).matches("\uFEFFname,key\r\nAnn,by_\\w{64}\r\nBo,by_\\w{64}\r\n");
        ann.get("/v1/players/me").refused(401, "invalid_key");
        host.get(contest.path()).has("{entrants: 2}");
    }

    @Test
    void onlyAKeyThatThisRosterMadeCanBeReissued() {
        TestContest contest = TestContest.escape(host);
        User ann = contest.enrol("Ann").get(0);
        TestContest another = TestContest.escape(stranger);

        stranger.post(another.admit(ann) + "/key").refused(403, "not_from_roster");
        stranger.post(another.path() + "/entrants/" + ann.id() + "/key").refused(404, "entrant_not_found");
        host.post(contest.admit(guest) + "/key").refused(403, "not_from_roster");
        User again = User.of(
                host.post(contest.path() + "/entrants/" + ann.id() + "/key").ok());

        again.get(contest.path()).has("{entrant: {name: 'Ann'}}");
        ann.get(contest.path()).refused(401, "invalid_key");
    }

    @Test
    void aPupilWhoReplacesTheRostersKeyOwnsTheAccount() {
        TestContest contest = TestContest.escape(host);
        String key = contest.path() + "/entrants/" + contest.enrol("Ann").get(0).id() + "/key";
        host.post(key).ok();
        User handedOut = User.of(host.post(key).ok());
        User own = User.of(handedOut.post("/v1/players/me/key").ok());

        host.post(key).refused(403, "not_from_roster");
        host.post(contest.path() + "/roster?reissue=true", "{names: ['Ann']}")
                .has("{items: [{created: false}]}")
                .lacks("/items/0/apiKey");
        own.get(contest.path()).has("{entrant: {name: 'Ann'}}");
    }

    @Test
    void closedAccountsLeaveTheirContests() {
        TestContest contest = TestContest.escape(host);
        User operator = ANYONE.with("Authorization", "Bearer operator-key-of-the-rest-tests");
        contest.join(guest).ok();
        contest.join(stranger).ok();
        contest.enter(guest, "left_behind = 1").expect(202);

        guest.delete("/v1/players/me").expect(204);
        operator.put("/v1/players/" + stranger.id() + "/block", "{}").expect(204);
        contest.standings().has("{items: []}");
        assertThat(database.value("select count(*) from contest_entry where source like 'left_behind%'"))
                .isEqualTo("0");

        operator.delete("/v1/players/" + stranger.id() + "/block").expect(204);
        contest.standings().has("{items: [{entrant: {name: 'Stranger'}}]}");
        operator.put("/v1/players/" + host.id() + "/block", "{}").expect(204);
        contest.finished();
        operator.delete("/v1/players/" + host.id() + "/block").expect(204);
        host.delete("/v1/players/me").expect(204);
        stranger.get(contest.path()).refused(404, "contest_not_found");
    }
}
