package dev.botyard.service.play.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.botyard.platform.compute.ComputePool;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.testing.Answer;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What goes on while a house bot thinks. */
@QuarkusTest
class ThinkingBotsTest extends ApiTest {
    @Inject
    ComputePool pool;

    @Test
    void aSubmissionStaysInTimeThoughADraftAndTheDeadlineComeWhileTheBotThinks() {
        TestGame game = mining("{player: 'me'}, {bot: 'expert'}", "turnSeconds: 600");
        Semaphore release = occupyEveryCore();
        CompletableFuture<Answer> submission;
        try {
            submission = inBackground(() -> game.submit(host, 1, 0, "mine"));
            await().untilAsserted(() -> game.seenBy(host).has("{turn: 1, seats: [{submitted: true}, {}]}"));

            game.draft(host, 1, 0, "left").refused(409, "already_submitted");
            database.pass("601 seconds", game);
            await().until(() -> database.rows("move", game) == 2);
        } finally {
            release.release(pool.threads());
        }

        submission.join().has("{turn: 2, seats: [{score: 20}, {}]}");
        game.turn(host, 1).has("{seats: [{origin: 'submitted'}, {origin: 'bot'}]}");
    }

    @Test
    void aRetryRunsTheTurnOfASubmissionThatACrashLeftStored() {
        TestGame game = mining("{player: 'me'}, {bot: 'idle'}", "turnSeconds: 600");
        database.value(
                "update seat set submission = ? from game where game_id = id and seat = 0 and public_id = ?::uuid returning id",
                "{\"source\": \"mine\"}",
                game.id());

        game.submit(host, 1, 0, "mine").has("{turn: 2, seats: [{score: 20}, {}]}");
    }

    @Test
    void otherGamesGoAheadOfOneHostsBacklogOfOverdueBots() {
        List<TestGame> backlog = Stream.generate(
                        () -> stranger.create(
                                "{type: 'mining', seats: [{bot: 'expert'}, {bot: 'expert'}], mining: {rules: {turnSeconds: 600, blockBudget: 80}}}"))
                .limit(60)
                .toList();
        List<TestGame> others =
                List.of(duel("turnSeconds: 600"), mining("{player: 'me'}, {bot: 'greedy'}", "turnSeconds: 600"));

        // One statement, in which the backlog falls due first.
        database.value("""
    update game set deadline = due, wake_at = due
    from (select id, now() - interval '1 second' * case public_id::text when ? then 2 else 1 end as due
          from player where public_id::text in (?, ?)) as hosts
    where host_id = hosts.id returning game.id""", stranger.id(), stranger.id(), host.id());
        await().atMost(Duration.ofSeconds(60))
                .until(() -> Stream.concat(others.stream(), backlog.stream())
                        .allMatch(game -> database.rows("move", game) == 2));

        // A turn's new deadline tells when it ran.
        String later = database.value(
                """
    select count(*) from game join player on player.id = host_id where player.public_id = ?::uuid
      and deadline > (select max(deadline) from game where public_id::text in (?, ?))""", stranger.id(), others.get(0).id(), others.get(1).id());
        assertThat(Integer.parseInt(later)).isGreaterThan(backlog.size() / 3);
    }

    private Semaphore occupyEveryCore() {
        Semaphore release = new Semaphore(0);
        for (int core = 0; core < pool.threads(); core++) {
            new Thread(() -> pool.call(Jobs.SERVER, () -> {
                        release.acquireUninterruptibly();
                        return true;
                    }))
                    .start();
        }
        await().until(() -> release.getQueueLength() == pool.threads());
        return release;
    }
}
