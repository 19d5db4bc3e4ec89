package dev.botyard.service.contests;

import static org.awaitility.Awaitility.await;

import dev.botyard.service.play.clock.GameClock;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A constraint that refuses one contest's rows stands for a fault of the server. */
@QuarkusTest
class StalledContestsTest extends ApiTest {
    @Inject
    GameClock clock;

    @AfterEach
    void mend() {
        database.run("alter table contest_duel drop constraint if exists fault");
        database.run("alter table entrant drop constraint if exists fault");
    }

    @Test
    void theOrganiserIsToldOfARoundThatCannotStartUntilItDoes() {
        TestContest contest = TestContest.create(host, "type: 'mining', bots: ['idle']");
        contest.admit(guest);
        refuse("contest_duel", contest, "true");
        contest.order("start").lacks("/stalled");

        awaitStall(contest, "{status: 'running', stalled: {step: 'advancing'}}");
        guest.get(contest.path()).lacks("/stalled");

        mendAndRetry();
        guest.get(contest.path() + "/duel?wait=60").has("{status: 'playing'}");
        host.get(contest.path()).lacks("/stalled");
    }

    @Test
    void theOrganiserIsToldOfADuelThatTheClockCannotPlayUntilItDoes() {
        TestContest contest = TestContest.create(host, "type: 'mining', bots: ['idle']");
        contest.admit(guest);
        contest.order("start").ok();
        TestGame duel = new TestGame(guest.get(contest.path() + "/duel?wait=60").text("/gameId"));
        host.get(contest.path()).lacks("/stalled");

        database.value(
                "update game set wake_failures = 5, wake_at = null, deadline = now() where public_id = ?::uuid returning id",
                duel.id());

        host.get(contest.path()).has("{status: 'running', stalled: {step: 'advancing'}}");
        clock.retryParked();
        await().untilAsserted(() -> duel.seenBy(guest).has("{turn: 2}"));
        host.get(contest.path()).lacks("/stalled");
    }

    @Test
    void aFinalScoreIsNeverGivenUp() {
        TestContest contest = TestContest.escape(host);
        contest.admit(guest);
        contest.enter(guest, "move = 0").has("{}");
        refuse("entrant", contest, "final_result is not null");
        contest.order("close").ok();

        awaitStall(contest, "{status: 'closing', stalled: {step: 'scoring'}}");
        contest.standings().has("{items: [{awaitingScore: true}]}");

        mendAndRetry();
        contest.finished();
        contest.standings().has("{basis: 'final', items: [{rank: 1}]}");
        host.get(contest.path()).lacks("/stalled");
    }

    @Test
    void aFinalScoreThatAnOlderReleaseGaveUpIsWorkedOutAgain() {
        TestContest contest = TestContest.escape(host);
        contest.admit(guest);
        contest.scored(guest, "move = 0");
        database.value(
                "update contest set status = 'CLOSING', closes_at = now() where public_id = ?::uuid returning id",
                contest.id());

        contest.order("close").ok();

        contest.finished();
        contest.standings().has("{basis: 'final', items: [{rank: 1}]}");
    }

    private void refuse(String table, TestContest contest, String condition) {
        String id = database.value("select id from contest where public_id = ?::uuid", contest.id());
        database.run("alter table %s add constraint fault check (not (contest_id = %s and %s)) not valid"
                .formatted(table, id, condition));
    }

    /** It skips the pauses between the tries. A job with an odd {@code attempt} is running. */
    private void awaitStall(TestContest contest, String expected) {
        await().atMost(Duration.ofSeconds(60)).untilAsserted(() -> {
            database.run("update job set run_at = now() where failures between 1 and 4 and attempt % 2 = 0");
            host.get(contest.path()).has(expected);
        });
    }

    /** {@link ContestUpkeepIT} shows that the server retries by itself. */
    private void mendAndRetry() {
        mend();
        database.run("update job set run_at = now() where run_at is null");
    }
}
