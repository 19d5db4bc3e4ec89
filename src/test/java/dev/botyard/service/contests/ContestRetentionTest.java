package dev.botyard.service.contests;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestContest;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ContestRetentionTest extends ApiTest {
    @Inject
    ContestRetention retention;

    @Test
    void anOldContestGoesWithAllTheAccountsThatItsRosterMade() {
        TestContest old = TestContest.escape(host);
        List<User> pupils =
                old.enrol(IntStream.range(0, 101).mapToObj(n -> "Pupil " + n).toArray(String[]::new));
        old.admit(guest);
        TestContest recent = TestContest.escape(host);
        User recentPupil = recent.enrol("Recent").get(0);
        TestContest unfinished = TestContest.escape(host);
        finish(old, 31);
        finish(recent, 29);

        removeAfterDays(30);

        ANYONE.get(old.path()).refused(404, "contest_not_found");
        expectDeleted(pupils.toArray(User[]::new));
        ANYONE.get(recent.path()).ok();
        ANYONE.get(unfinished.path()).ok();
        expectKept(host, guest, recentPupil);
    }

    @Test
    void anAccountInAnotherContestGoesWithTheLastOfThem() {
        TestContest first = TestContest.escape(host);
        List<User> pupils = first.enrol("Enters", "Organises");
        TestContest second = TestContest.escape(pupils.get(1));
        second.admit(pupils.get(0));
        finish(first, 40);

        removeAfterDays(30);
        expectKept(pupils.get(0), pupils.get(1));

        finish(second, 31);
        removeAfterDays(30);
        expectDeleted(pupils.get(0), pupils.get(1));
    }

    @Test
    void anAccountIsKeptWhileItIsInUse() {
        TestContest contest = TestContest.escape(host);
        List<User> pupils = contest.enrol("Playing", "Played", "Hosting", "Evaluating", "Seeking");
        pupils.get(0).create("{type: 'escape'}");
        TestGame played = pupils.get(1).create("{type: 'escape'}");
        played.resign(pupils.get(1)).ok();
        pupils.get(2).create("{type: 'mining', seats: [{}, {}]}");
        pupils.get(3)
                .post("/v1/evaluations", "{type: 'escape', games: 10, program: {source: 'move = 0'}}")
                .has("{}");
        database.run("delete from ticket");
        pupils.get(4).post("/v1/matchmaking?wait=0", "{type: 'mining'}").expect(202);
        finish(contest, 31);

        removeAfterDays(30);
        expectKept(pupils.toArray(User[]::new));

        database.value(
                "update game set finished_at = now() - interval '31 days' where public_id = ?::uuid returning id",
                played.id());
        database.run("update ticket set expires_at = now() - interval '31 days'");
        removeAfterDays(30);
        expectDeleted(pupils.get(1), pupils.get(4));
    }

    @Test
    void aKeyOfItsOwnOrAPlaceOnALeaderboardKeepsAnAccount() {
        TestContest contest = TestContest.escape(host);
        List<User> pupils = contest.enrol("Own key", "Rated", "Listed", "Idle");
        User ownKey = User.of(pupils.get(0).post("/v1/players/me/key").ok());
        String rated = pupils.get(1).get("/v1/players/me").text("/id");
        String listed = pupils.get(2).get("/v1/players/me").text("/id");
        database.value("""
                insert into rating (player_id, rating, deviation, volatility)
                select id, 1500, 350, 0.06 from player where public_id = ?::uuid returning 1""", rated);
        database.value("""
                insert into escape_entry select id, 'move = 0', now(), 1 from player
                where public_id = ?::uuid returning 1""", listed);
        finish(contest, 31);

        removeAfterDays(30);

        expectKept(ownKey, pupils.get(1), pupils.get(2));
        expectDeleted(pupils.get(3));
        // Other tests read the leaderboards.
        pupils.get(1).delete("/v1/players/me").expect(204);
        pupils.get(2).delete("/v1/players/me").expect(204);
    }

    @Test
    void theTimeOfOneWhoLeftBeforeTheEndCountsFromThen() {
        TestContest contest = TestContest.escape(host);
        List<User> pupils = contest.enrol("Removed", "Left over", "New key");
        host.delete(contest.path() + "/entrants/" + pupils.get(0).id()).expect(204);
        host.delete(contest.path()).expect(204);
        User ownKey = User.of(pupils.get(2).post("/v1/players/me/key").ok());

        removeAfterDays(30);
        expectKept(pupils.get(0), pupils.get(1));

        database.run("update roster_account set left_at = left_at - interval '31 days'");
        removeAfterDays(30);
        expectDeleted(pupils.get(0), pupils.get(1));
        expectKept(ownKey);
    }

    private void finish(TestContest contest, int daysAgo) {
        contest.order("close").ok();
        contest.finished();
        database.value(
                "update contest set finished_at = now() - ?::interval where public_id = ?::uuid returning id",
                daysAgo + " days",
                contest.id());
    }

    /** A contest whose chore is still to run would be skipped as locked. */
    private void removeAfterDays(int days) {
        Awaitility.await()
                .atMost(Duration.ofSeconds(60))
                .until(() -> database.value("""
                        select exists (select from job join contest on contest.id = subject where kind = 'advance_contest'
                            and finished_at is not null and run_at < now() + interval '1 minute')""").equals("f"));
        assertThat(IntStream.range(0, 100).anyMatch(step -> !retention.removeSome(Duration.ofDays(days))))
                .as("the removal comes to an end")
                .isTrue();
    }

    private static void expectKept(User... players) {
        List.of(players).forEach(player -> player.get("/v1/players/me").ok());
    }

    private static void expectDeleted(User... players) {
        List.of(players).forEach(player -> player.get("/v1/players/me").refused(401, "invalid_key"));
    }
}
