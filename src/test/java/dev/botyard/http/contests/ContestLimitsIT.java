package dev.botyard.http.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.junit.jupiter.api.condition.OS.LINUX;

import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import dev.botyard.testing.process.Sandbox;
import dev.botyard.testing.process.ServiceProcess;
import io.restassured.RestAssured;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Contests on a server with its limits on and a registration code. */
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
    }
}
