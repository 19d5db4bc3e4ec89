package dev.botyard.http.classes;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestClass;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A class's first list, and its later ones. */
@QuarkusTest
class ClassRostersTest extends ApiTest {
    private TestClass group;

    @BeforeEach
    void createClass() {
        group = TestClass.create(host);
    }

    @Test
    void aLaterListShowsWhoIsNewAndWhoIsMissing() {
        Answer first = group.importNames("Ada", "Bob")
                .has("{items: [{name: 'Ada', created: true}, {name: 'Bob'}], missing: []}");

        Answer later = group.sendFile("", "Name\nCy\nADA\n")
                .has(
                        "{items: [{name: 'Cy', created: true}, {id: '%s', name: 'Ada', created: false}], missing: [{name: 'Bob'}]}",
                        first.text("/items/0/id"))
                .lacks("/items/1/code");

        TestClass.tryCode(ANYONE, later.text("/items/0/code")).has("{player: {name: 'Cy'}}");
        TestClass.tryCode(ANYONE, first.text("/items/1/code")).has("{player: {name: 'Bob'}}");
    }

    @Test
    void aCorrectedNameIsKnownInEitherSpelling() {
        User ada = group.add("Ada Lovlace");
        host.patch(group.pathOf(ada), "{name: 'Ada Lovelace'}").ok();

        for (String spelling : List.of("Ada Lovlace", "Ada Lovelace", "Ada Lovlace")) {
            group.importNames(spelling).has("{items: [{id: '%s', name: 'Ada Lovelace'}], missing: []}", ada.id());
        }
    }

    @Test
    void idsTellNamesakesApartAndCarryANewName() {
        String ids = "?idColumn=1";
        Answer first = group.sendFile(ids, "No,Name\n1,Sam Lee\n2,Sam Lee\n3,Ada Byron\n")
                .ok();
        String later = "No,Name\n2,Sam Lee\n3,Ada King\n4,Cy Twist\n";

        group.sendFile("/preview" + ids, later)
                .has("{items: [{known: true}, {known: true}, {known: false}], missing: ['Sam Lee'], doubts: []}")
                .is("/renamed", "[{from: 'Ada Byron', to: 'Ada King'}]");
        group.sendFile("/preview", later).has("{doubts: [{code: 'ambiguous_name', line: 2}]}");
        group.sendFile("", later).expect(422).shows("{errors: [{line: 2, parameter: 'idColumn'}]}");
        host.get(group.path()).has("{pupils: 3}");

        group.sendFile(ids, later)
                .has(
                        "{items: [{id: '%s'}, {id: '%s', name: 'Ada King'}, {created: true}], missing: [{externalId: '1'}]}",
                        first.text("/items/1/id"), first.text("/items/2/id"))
                .is("/renamed", "[{from: 'Ada Byron', to: 'Ada King'}]");
    }

    @Test
    void anIdHandsNoAccountToAStranger() {
        String id = group.sendFile("?idColumn=1", "No,Name\n2,Bob\n").text("/items/0/id");

        group.sendFile("?idColumn=1", "No,Name\n2,Zoe\n")
                .expect(422)
                .shows("{errors: [{code: 'other_name', line: 2, parameter: 'idColumn'}]}");

        host.patch(group.path() + "/pupils/" + id, "{name: 'Zoe'}").ok();
        group.sendFile("?idColumn=1", "No,Name\n2,Zoe\n").has("{items: [{id: '%s'}], renamed: []}", id);
    }

    @Test
    void anIdIsAsLongOnAListAsForOnePupil() {
        String longest = "𝟗".repeat(100);

        host.post(group.path() + "/pupils", "{name: 'Ada', externalId: '%s'}", longest)
                .expect(201);
        group.sendFile("?nameColumns=2&idColumn=1", longest + ",Ada").has("{items: [{created: false}]}");
        group.sendFile("?nameColumns=2&idColumn=1", longest + "9,Bob")
                .expect(422)
                .shows("{errors: [{code: 'bad_id'}]}");
    }

    @Test
    void aFullContestIsNamed() {
        TestContest contest = group.contest("type: 'escape'");
        contest.join(guest).ok();

        Answer refusal = host.post(group.path() + "/roster", TestClass.numbered(500));

        refusal.refused(409, "contest_full");
        assertThat(refusal.text("/detail")).contains("Class 9b");
    }

    @Test
    void aListWithTheSurnameFirstMakesNoSecondAccount() {
        group.sendFile("?nameColumns=2,3&idColumn=1", "7,King,Ada\n8,Ray,Bob\n").ok();

        group.importNames("Ada King", "Bob Ray")
                .has("{items: [{name: 'Ada King', externalId: '7', created: false}, {created: false}], missing: []}");
    }

    @Test
    void listsThatArriveAtOnceMakeOneAccountForEachName() {
        List<Answer> answers = atOnce(
                4, number -> group.importNames("Ada", "Bob", "Own " + number).ok());

        assertThat(answers)
                .filteredOn(answer -> answer.at("/items/0").has("code"))
                .hasSize(1);
        host.get(group.path()).has("{pupils: 6}");
    }

    @Test
    void aLostAnswerIsAskedForAgain() {
        String lost = group.importNames("Ada").text("/items/0/code");

        String row = group.sendFile(".csv?reissue=true", "Ada")
                .ok()
                .body()
                .lines()
                .toList()
                .get(1);

        TestClass.tryCode(ANYONE, lost).refused(401, "wrong_code");
        TestClass.tryCode(ANYONE, row.replace("Ada,,", "")).has("{player: {name: 'Ada'}}");
    }

    @Test
    void fiveHundredGoInAtOnceAndNoMore() {
        TestContest contest = group.contest("type: 'mining', bots: ['idle']");

        Answer all =
                host.post(group.path() + "/roster", TestClass.numbered(500)).ok();

        assertThat(all.each("/items", "code")).hasSize(500).doesNotHaveDuplicates();
        TestClass.tryCode(ANYONE, all.text("/items/499/code")).has("{player: {name: 'Pupil 500'}}");
        host.get(contest.path()).has("{entrants: 501}");
        group.importNames("Pupil 1", "One more").refused(409, "class_full");
    }
}
