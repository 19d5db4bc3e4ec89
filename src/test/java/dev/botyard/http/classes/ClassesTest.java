package dev.botyard.http.classes;

import static dev.botyard.testing.User.ANYONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.Contract;
import dev.botyard.testing.TestClass;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Classes, their pupils, and signing in by code. */
@QuarkusTest
class ClassesTest extends ApiTest {
    private static final String ME = "/v1/players/me";

    private TestClass group;

    @BeforeEach
    void createClass() {
        group = TestClass.create(host);
    }

    @Test
    void aTeacherListsRenamesAndDeletesClasses() {
        User ada = group.add("Ada");
        TestContest contest = group.contest("type: 'escape'");
        TestClass other = TestClass.create(host);
        User bob = other.add("Bob");

        host.patch(group.path(), "{name: '10b'}").has("{name: '10b', pupils: 1, contests: 1}");
        host.patch(group.path(), "{name: ' '}").invalidAt("/name");
        assertThat(host.items("/v1/classes?limit=1"))
                .extracting(item -> item.get("name").asText())
                .containsExactly("9b", "10b");

        host.delete(group.path()).expect(204);
        host.get(group.path()).refused(404, "class_not_found");
        host.get(contest.path()).refused(404, "contest_not_found");
        ada.get(ME).refused(401, "invalid_key");
        ANYONE.get("/v1/players/" + ada.id()).refused(404, "player_not_found");
        bob.get(ME).has("{name: 'Bob'}");
    }

    @Test
    void onlyItsTeacherSeesOrChangesAClass() {
        User ada = group.add("Ada");
        TestClass strangers = TestClass.create(stranger);

        for (Contract.Operation route : Contract.OPERATIONS) {
            if (route.path().startsWith("/v1/classes/")) {
                String path = route.path().replace("{classId}", group.id()).replace("{pupilId}", ada.id());
                JsonNode example = Contract.resolved(route.definition().path("requestBody"))
                        .at("/content/application~1json/example");
                byte[] body =
                        example.isMissingNode() ? null : example.toString().getBytes(UTF_8);
                stranger.send(route.method(), path, "application/json", body).refused(404, "class_not_found");
                ada.send(route.method(), path, "application/json", body).refused(403, "managed_account");
            }
        }
        stranger.post(strangers.pathOf(ada) + "/code").refused(404, "pupil_not_found");
        stranger.post("/v1/contests", "{name: 'Mine', type: 'escape', classId: '%s'}", group.id())
                .refused(404, "class_not_found");
        ada.post("/v1/classes", "{name: 'Mine'}").refused(403, "managed_account");
        ada.post(ME + "/key").refused(403, "managed_account");
        ada.get(ME).has("{name: 'Ada'}");
    }

    @Test
    void aSecondPupilOfOneNameNeedsAnId() {
        User ada = group.add("Ada");
        User bob = group.add("Bob");
        String pupils = group.path() + "/pupils";

        host.post(pupils, "{name: 'ADA'}").refused(409, "pupil_name_taken");
        host.patch(group.pathOf(bob), "{name: 'Ada'}").refused(409, "pupil_name_taken");
        host.post(pupils, "{name: 'Ada', externalId: '7'}").expect(201);
        host.patch(group.pathOf(bob), "{externalId: '7'}").refused(409, "external_id_taken");
        host.patch(group.pathOf(bob), "{externalId: '8'}").has("{name: 'Bob', externalId: '8'}");
        host.patch(group.pathOf(bob), "{name: 'Rob'}").has("{name: 'Rob', externalId: '8'}");
        host.patch(group.pathOf(bob), "{externalId: ''}").lacks("/externalId");
        bob.get(ME).has("{name: 'Rob'}");

        host.delete(group.pathOf(ada)).expect(204);
        ada.get(ME).refused(401, "invalid_key");
        host.get(pupils)
                .has("{items: [{name: 'Rob'}, {name: 'Ada', externalId: '7'}]}")
                .lacks("/items/0/code");
    }

    @Test
    void aCodeIsTypedInAnyWayOnSeveralComputersUntilItIsReplaced() {
        Answer added = group.importNames("Ada").ok();
        String code = added.text("/items/0/code");
        assertThat(added.header("Cache-Control")).isEqualTo("no-store");
        TestClass.tryCode(ANYONE, code).has("{player: {name: 'Ada'}, class: {id: '%s', name: '9b'}}", group.id());
        User atSchool = TestClass.signIn(code.replace("-", ""));
        User atHome = TestClass.signIn(" " + code.toLowerCase(Locale.ROOT).replace("-", " "));
        TestClass.tryCode(ANYONE, code.substring(1)).refused(401, "mistyped_code");
        assertThat(database.value(
                        "select cast(pupil as text) from pupil where player_id = (select id from player where public_id = ?::uuid)",
                        atHome.id()))
                .doesNotContain(code, code.replace("-", ""));

        atSchool.delete("/v1/sign-ins/current").expect(204);
        host.delete("/v1/sign-ins/current").refused(403, "not_a_token");
        atSchool.get(ME).refused(401, "invalid_key");
        atHome.get(ME).has("{name: 'Ada'}");

        String fresh =
                host.post(group.pathOf(atHome) + "/code").lacks("/signedInAt").text("/code");
        atHome.get(ME).refused(401, "invalid_key");
        TestClass.tryCode(ANYONE, code).refused(401, "wrong_code");
        assertThat(TestClass.signIn(fresh).id()).isEqualTo(atHome.id());
    }

    @Test
    void noTokenOutlivesACodeThatIsReplacedWhileItIsUsed() {
        Answer added = group.importNames("Ada").ok();
        String pupil = group.path() + "/pupils/" + added.text("/items/0/id");

        List<Answer> answers = atOnce(
                9,
                number -> number == 4
                        ? host.post(pupil + "/code").ok()
                        : TestClass.tryCode(ANYONE, added.text("/items/0/code")));

        assertThat(answers).extracting(Answer::status).isSubsetOf(200, 201, 401);
        assertThat(database.value(
                        "select count(*) from token join player on id = player_id where public_id = ?::uuid",
                        added.text("/items/0/id")))
                .isEqualTo("0");
    }

    @Test
    void onlyAPupilsTwentyNewestTokensWork() {
        String code = group.importNames("Ada").text("/items/0/code");

        List<User> computers =
                Stream.generate(() -> TestClass.signIn(code)).limit(21).toList();

        computers.get(0).get(ME).refused(401, "invalid_key");
        computers.get(1).get(ME).ok();
    }

    @Test
    void lostCodesAreReplacedWithoutShuttingOutThoseWhoHaveTheirs() {
        User ada = group.add("Ada");
        group.importNames("Bob").ok();

        Answer unused = host.post(group.path() + "/codes", "{unusedOnly: true}").has("{items: [{name: 'Bob'}]}");
        User bob = TestClass.signIn(unused.text("/items/0/code"));
        ada.get(ME).ok();

        host.post(group.path() + "/codes").has("{items: [{name: 'Ada'}, {name: 'Bob'}]}");
        ada.get(ME).expect(401);
        bob.get(ME).expect(401);
    }

    @Test
    void pupilsAreBlockedAndDeletedWithTheirTeacher() {
        String code = group.importNames("Ada").text("/items/0/code");
        User ada = TestClass.signIn(code);
        String block = "/v1/players/" + host.id() + "/block";

        User.OPERATOR.put(block, "{}").expect(204);
        ada.get(ME).refused(403, "player_blocked");
        TestClass.tryCode(ANYONE, code).refused(403, "player_blocked");
        User.OPERATOR.delete(block).expect(204);
        ada.get(ME).ok();

        host.delete(ME).expect(204);
        ada.get(ME).refused(401, "invalid_key");
        TestClass.tryCode(ANYONE, code).refused(401, "wrong_code");
        assertThat(database.value("select name from player where public_id = ?::uuid", ada.id()))
                .isNull();
        assertThat(database.value("select count(*) from school_class where public_id = ?::uuid", group.id()))
                .isEqualTo("0");
    }
}
