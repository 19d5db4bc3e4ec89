package dev.botyard.http.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.TestClass;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import io.restassured.RestAssured;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Contests and classes on a server with its limits on and a registration code. */
@EnabledOnOs(LINUX)
class ContestLimitsIT {
    private static final String CODE = "Class 7b: 100% +";

    @RegisterExtension
    final Sandbox sandbox = new Sandbox();

    @AfterEach
    void forgetThePort() {
        RestAssured.reset();
    }

    @Test
    void aRosterIsNoWayRoundRegistrationAndContestsHaveAQuota() throws IOException {
        ServiceProcess service = sandbox.service()
                .with("BOTYARD_OPERATOR_REGISTRATION_CODE", CODE)
                .with("BOTYARD_RATE_LIMIT_REGISTRATIONS", "5/1d")
                .with("BOTYARD_RATE_LIMIT_PUPILS", "41")
                .startReady();
        RestAssured.port = service.baseUrl().getPort();
        User teacher = User.of(ANYONE.post("/v1/players", "{name: 'Teacher', registrationCode: '%s'}", CODE));
        User knowing = teacher.with("Registration-Code", "Class%207b:%20100%25%20+");
        String roster = TestContest.escape(teacher).path() + "/roster";

        teacher.post(roster, "{names: ['A']}").refused(403, "registration_code_required");
        teacher.with("Registration-Code", "guess")
                .post(roster, "{names: ['A']}")
                .refused(403, "wrong_registration_code");
        knowing.post(roster, "{names: ['A', 'B', 'C', 'D', 'E', 'F']}").refused(422, "too_many_at_once");
        knowing.post(roster, "{names: ['A', 'B', 'C', 'D']}").refused(429, "rate_limited");
        knowing.post(roster, "{names: ['A', 'B', 'C']}").has("{items: [{created: true}, {}, {}]}");
        teacher.post(roster + "?reissue=true", "{names: ['A', 'B', 'C']}").ok();

        List<TestContest> more =
                Stream.generate(() -> TestContest.escape(teacher)).limit(49).toList();
        teacher.post("/v1/contests", "{name: 'One more', type: 'escape'}").refused(429, "too_many_contests");
        teacher.delete(more.get(0).path()).expect(204);
        TestContest.escape(teacher);

        onlyGuessesShutAnAddressOut(pupilsHaveAQuotaInPlaceOfTheRate(teacher, knowing));
    }

    /** Gives forty pupils' codes. */
    private static List<String> pupilsHaveAQuotaInPlaceOfTheRate(User teacher, User knowing) {
        String deleted = TestClass.create(teacher).path();
        knowing.post(deleted + "/roster", TestClass.numbered(41)).ok();
        teacher.delete(deleted).expect(204);
        String group = TestClass.create(teacher).path();
        teacher.post(group + "/roster", "{names: ['A']}").refused(403, "registration_code_required");
        teacher.post(group + "/pupils", "{name: 'A'}").refused(403, "registration_code_required");
        List<String> codes =
                knowing.post(group + "/roster", TestClass.numbered(40)).ok().each("/items", "code");
        teacher.post(group + "/roster", TestClass.numbered(40)).ok();

        TestClass other = TestClass.create(knowing);
        other.importNames("A", "B").refused(429, "too_many_pupils");
        String last = other.importNames("A").ok().text("/items/0/id");

        // There is room again, but twice the quota has been added today.
        teacher.delete(other.path() + "/pupils/" + last).expect(204);
        other.importNames("B").refused(429, "rate_limited");
        knowing.post(other.path() + "/pupils", "{name: 'B'}").refused(429, "rate_limited");
        return codes;
    }

    private static void onlyGuessesShutAnAddressOut(List<String> codes) {
        User school = ANYONE.beyondTheContract();
        for (String code : codes) {
            IntStream.range(1, 4)
                    .forEach(lost ->
                            TestClass.tryCode(school, code.substring(lost)).refused(401, "mistyped_code"));
            TestClass.tryCode(school, code).expect(201);
        }
        assertThat(triesUntilRefused(school, "let me in")).isBetween(120L, 200L);
        TestClass.tryCode(school, codes.get(0)).expect(201);

        assertThat(triesUntilRefused(school, "22222-22222-2222")).isBetween(240L, 320L);
        // One try is earned back every few seconds, and this may be the moment.
        await().until(() -> triesUntilRefused(school, "22222-22222-2222") == 0
                && TestClass.tryCode(school, codes.get(0)).status() == 429);
    }

    private static long triesUntilRefused(User from, String code) {
        return Stream.generate(() -> TestClass.tryCode(from, code))
                .limit(400)
                .takeWhile(answer -> answer.status() == 401)
                .count();
    }
}
