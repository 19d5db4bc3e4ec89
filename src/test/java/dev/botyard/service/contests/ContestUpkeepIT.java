package dev.botyard.service.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.awaitility.Awaitility.await;

import dev.botyard.testing.OwnServiceTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.User;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The two loops that run when an instance starts, and then once a minute. */
class ContestUpkeepIT extends OwnServiceTest {
    @Override
    protected Map<String, String> settings() {
        return Map.of();
    }

    @Test
    void aParkedContestGoesOnAndAnOldOneIsRemoved() throws Exception {
        TestContest old = TestContest.escape(host);
        User pupil = old.enrol("Digger").get(0);
        old.order("close").ok();
        old.finished();
        TestContest parked = TestContest.escape(host);
        postgres.query("update contest set finished_at = finished_at - interval '31 days' returning id");
        await().atMost(Duration.ofSeconds(60))
                .until(() -> postgres.query("select count(*) from job where kind = 'advance_contest'")
                        .equals("0"));
        postgres.query("""
                with due as (update contest set closes_at = now() where finished_at is null returning id)
                insert into job (kind, subject, failures) select 'advance_contest', id, 5 from due returning id""");

        service.kill();
        start(Map.of("BOTYARD_CONTESTS_REMOVE_AFTER", "30d"));

        parked.finished();
        await().atMost(Duration.ofSeconds(90)).untilAsserted(() -> {
            ANYONE.get(old.path()).refused(404, "contest_not_found");
            pupil.get("/v1/players/me").refused(401, "invalid_key");
        });
    }
}
