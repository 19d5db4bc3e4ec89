package dev.botyard.http.contests;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the routes make of a reading. RosterReaderTest has the files. */
@QuarkusTest
class ContestRostersTest extends ApiTest {
    private static final String TWINS = "ID,Name\n11,Ann Lee\n12,Ann Lee\n";

    private TestContest contest;

    @BeforeEach
    void setUpContest() {
        contest = TestContest.escape(host);
    }

    @Test
    void aPreviewTellsAllAndImportsNothing() {
        contest.enrol("Ann Lee", "Cy Dyk");
        contest.join(User.register("Di")).ok();
        String before = database.everythingOf(host);

        send("/preview", "Class 9b\nSurname;Forename\nLee;Ann\nRoy;Bo\n;Di\nTotal;3")
                .has("""
                {columns: [{number: 1, heading: 'Surname', samples: ['Lee', 'Roy', 'Total']}, {number: 2}],
                 nameColumns: [2, 1], missing: ['Cy Dyk'], warnings: [],
                 items: [{line: 3, name: 'Ann Lee', known: true}, {line: 4, known: false}, {line: 5}, {line: 6}],
                 skipped: [{line: 1, text: 'Class 9b', reason: 'above_header'}, {line: 2, reason: 'header'}],
                 doubts: [{line: 6, parameter: 'skipLines'}, {line: 5, code: 'name_taken'}]}""");
        host.post(contest.path() + "/roster/preview", "{names: ['Bo', 'bo']}")
                .has("{doubts: [{pointer: '/names/1', code: 'duplicate_name'}]}");

        assertThat(database.everythingOf(host)).isEqualTo(before);
        guest.post(contest.path() + "/roster/preview", "{names: ['A']}").refused(403, "not_the_organiser");
    }

    @Test
    void aListAgainKnowsTheRenamedAndWarnsOfTheRemoved() {
        String list = "Name\nAnn Le\nBo Roy\n";
        Answer first = send("", list).ok();
        String ann = first.text("/items/0/id");
        host.patch(contest.path() + "/entrants/" + ann, "{name: 'Ann Lea'}").ok();
        host.patch(contest.path() + "/entrants/" + ann, "{name: 'Ann Lee'}").ok();
        host.delete(contest.path() + "/entrants/" + first.text("/items/1/id")).expect(204);

        send("/preview", list).has("{missing: [], warnings: [{code: 'removed_entrant', line: 3}]}");
        send("", list)
                .has("{items: [{id: '%s', name: 'Ann Lee', created: false}, {created: true}]}", ann)
                .has("{warnings: [{code: 'removed_entrant', line: 3}]}");
        send("", "Name\nAnn Le\nAnn Lee\nBo Roy\n")
                .has("{items: [{created: true}, {id: '%s'}, {}], warnings: []}", ann);
    }

    @Test
    void aSlightDoubtImportsWithAWarningAndAGraveOneIsRefused() {
        Answer refused = send("", "Ann Lee\nTotal: 1").expect(422);
        refused.shows("{errors: [{line: 2, code: 'doubtful_row', parameter: 'skipLines'}]}");
        assertThat(refused.text("/detail")).containsOnlyOnce("Line 2").contains("skipLines=2");

        send("", "Familiya,Forename\nLee,Ann")
                .has("{items: [{name: 'Ann'}], warnings: [{line: 1, parameter: 'nameColumns'}]}");
        assertThat(send(".csv", "Wanafunzi\nBo Roy").ok().header("Roster-Warnings"))
                .isEqualTo("doubtful_row;line=1");
        send("?nameColumns=2,1&skipLines=1,3", "Familiya,Ism\nDyk,Cy\nKern,Tom")
                .has("{items: [{name: 'Cy Dyk'}], warnings: []}");
    }

    @Test
    void anIdKeepsTwoPupilsOfOneNameApartFromListToList() {
        send("", TWINS).expect(422).shows("{errors: [{line: 3, parameter: 'idColumn'}]}");
        Answer first = send("?idColumn=1", TWINS)
                .has("{items: [{name: 'Ann Lee', externalId: '11'}, {name: 'Ann Lee', externalId: '12'}]}");

        send("?idColumn=1", "ID,Name\n12,Ann Lee\n13,Ann Lee")
                .has("{items: [{id: '%s', created: false}, {created: true}]}", first.text("/items/1/id"));
        assertThat(send(".csv?idColumn=1", TWINS).ok().body())
                .endsWith("name,key,id\r\nAnn Lee,,11\r\nAnn Lee,,12\r\n");
        assertThat(host.get(contest.path() + "/entrants").each("/items", "name"))
                .containsExactly("Ann Lee", "Ann Lee (2)", "Ann Lee (3)");
    }

    @Test
    void anEntrantWithNoIdIsNotGivenToEitherOfTwo() {
        String ann = contest.enrol("Ann Lee").get(0).id();

        send("?idColumn=1", TWINS).expect(422).shows("{errors: [{line: 2, code: 'name_taken'}, {line: 3}]}");
        send("?idColumn=1&skipLines=2", TWINS).has("{items: [{id: '%s', externalId: '12'}]}", ann);
        send("?idColumn=1", TWINS).has("{items: [{created: true}, {id: '%s'}]}", ann);
    }

    @Test
    void aDeclaredCharsetIsHonouredAndAnAssumedOneIsSaid() {
        String path = contest.path() + "/roster";
        byte[] polish = "Łucja Wróbel".getBytes(Charset.forName("windows-1250"));

        host.send("POST", path, "text/csv; charset=windows-1250", polish)
                .has("{items: [{name: 'Łucja Wróbel'}], warnings: []}");
        host.send("POST", path, "text/csv", "Łucja Wróbel".getBytes(UTF_16)).has("{warnings: []}");
        host.send("POST", path, "text/csv", polish)
                .has("{items: [{name: '£ucja Wróbel'}], warnings: [{code: 'undeclared_charset'}]}");
    }

    @Test
    void aBadParameterIsRefusedByName() {
        for (String query :
                new String[] {"nameColumns=0", "nameColumns=1,1", "nameColumns=3", "idColumn=3", "skipLines=1-3"}) {
            host.beyondTheContract()
                    .send("POST", contest.path() + "/roster?" + query, "text/csv", TWINS.getBytes(UTF_8))
                    .expect(422)
                    .shows("{errors: [{parameter: '%s'}]}", query.substring(0, query.indexOf('=')));
        }
        host.post(contest.path() + "/roster?skipLines=1", "{names: ['Ann']}")
                .expect(422)
                .shows("{errors: [{code: 'not_a_file'}]}");
    }

    private Answer send(String route, String file) {
        return host.send("POST", contest.path() + "/roster" + route, "text/csv", file.getBytes(UTF_8));
    }
}
