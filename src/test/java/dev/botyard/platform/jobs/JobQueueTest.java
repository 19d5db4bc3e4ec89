package dev.botyard.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.testing.Database;
import dev.botyard.testing.Manual;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
public class JobQueueTest {
    private static final String KIND = "test";

    /** Does whatever the running test asks. */
    @Singleton
    public static class TestKind implements JobKind {
        final List<String> log = new CopyOnWriteArrayList<>();
        public volatile Consumer<Attempt> work = attempt -> {};

        @Override
        public Set<String> names() {
            return Set.of(KIND);
        }

        @Override
        public void run(Attempt attempt) {
            work.accept(attempt);
        }

        @Override
        public void parked(long subject) {
            log.add("parked " + subject);
        }
    }

    @Inject
    TestKind kind;

    @Inject
    Jobs jobs;

    @Inject
    Transactions transactions;

    @Inject
    Database database;

    private final Semaphore gate = new Semaphore(0);

    @AfterEach
    void removeJobs() {
        database.value("with gone as (delete from job where kind like 'test%') select 1");
        gate.release(1000);
        kind.log.clear();
    }

    @Test
    void onlyACommittedJobOfAKnownKindRunsAndOnlyWhenItIsDue() {
        kind.work = attempt -> kind.log.add("ran " + attempt.subject());
        assertThatThrownBy(() -> transactions.run(() -> {
                    jobs.addChore(KIND, 1);
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        transactions.run(() -> {
            jobs.addChore("test of a newer release", 2);
            jobs.addComputing("test of a newer release", 2, 1, List.of(""));
            jobs.schedule(KIND, 3, Instant.now().plusSeconds(3600));
            jobs.schedule(KIND, 4, Instant.now().plusMillis(300));
        });

        await(() -> column("count(*)").equals("3"));

        assertThat(kind.log).containsExactly("ran 4");
        assertThat(column("sum(attempt)")).isEqualTo("0");
    }

    @Test
    void aJobGoesOnFromTheStateThatItCommitted() {
        kind.work = attempt -> {
            kind.log.add(attempt.state());
            attempt.commit(() -> attempt.state().length() < 3 ? Next.again(attempt.state() + "x") : Next.DONE);
        };
        transactions.run(() -> jobs.addComputing(KIND, 1, 1, List.of("a")));

        await(() -> column("count(*)").equals("0"));

        assertThat(kind.log).containsExactly("a", "ax", "axx");
    }

    @Test
    void aLeaseIsRenewedAndAnAttemptThatLostItCannotCommit() {
        kind.work = attempt -> {
            kind.log.add("began");
            gate.acquireUninterruptibly();
            try {
                attempt.commit(() -> {
                    jobs.schedule(KIND, 2, Instant.now().plusSeconds(3600));
                    return Next.DONE;
                });
            } finally {
                kind.log.add("ended");
            }
        };
        transactions.run(() -> jobs.addChore(KIND, 1));
        await(() -> kind.log.contains("began"));
        String lease = column("min(run_at)");
        await(() -> !column("min(run_at)").equals(lease));

        change("attempt = attempt + 1, run_at = now() + interval '1 hour'");
        gate.release();
        await(() -> kind.log.contains("ended"));

        assertThat(column("array_agg(subject)")).isEqualTo("{1}");
    }

    @Test
    void failuresBackOffAndTheFifthParksTheJobButOutagesDoNotCount() throws IOException {
        kind.work = attempt -> {
            kind.log.add("tried");
            throw kind.log.size() == 1 ? Refusal.busy("An outage.") : new IllegalStateException("A test's fault");
        };
        transactions.run(() -> jobs.addChore(KIND, 7));

        await(() -> column("min(failures)").matches("[1-4]"));
        await(() -> {
            database.value("""
                    with hurried as (update job set run_at = now()
                        where kind = 'test' and run_at is not null and attempt % 2 = 0) select 1""");
            return column("min(run_at) is null").equals("t");
        });

        // The retry of each minute may have come already.
        assertThat(String.join(", ", kind.log)).startsWith("tried, ".repeat(6) + "parked 7");
        assertThat(RestAssured.get("/q/metrics").asString()).containsPattern("botyard_jobs_parked [1-9]");

        change("run_at = now()");
        await(() -> column("min(failures) > 5 and min(run_at) is null").equals("t"));

        kind.work = attempt -> {};
        database.run(Manual.sql("monitoring.md", "update job"));
        await(() -> column("count(*)").equals("0"));
    }

    @Test
    void ownersTakeTurnsHoweverManyJobsOneHas() {
        kind.work = attempt -> {
            kind.log.add(attempt.state());
            gate.acquireUninterruptibly();
        };
        int many = 10 * Runtime.getRuntime().availableProcessors() + 20;
        transactions.run(() -> {
            jobs.addComputing(KIND, 1, 1, Collections.nCopies(many, "many"));
            jobs.addComputing(KIND, 2, 2, List.of("one"));
        });

        gate.release(2);

        await(() -> kind.log.contains("one"));
        assertThat(kind.log).hasSizeLessThan(many / 2);
    }

    @Test
    void aJobThatCedesTurnsLetsItsOwnersOtherJobsGoFirst() {
        kind.work = attempt -> {
            String state = attempt.state();
            kind.log.add(state);
            attempt.commit(() -> switch (state) {
                case "slow" -> Next.again("slow again", 10);
                case "slow again", "...." -> Next.DONE;
                default -> Next.again(state + ".");
            });
        };
        int many = 2 * Runtime.getRuntime().availableProcessors() + 10;
        transactions.run(() -> {
            jobs.addComputing(KIND, 1, 1, List.of("slow"));
            jobs.addComputing(KIND, 2, 1, Collections.nCopies(many, "."));
        });

        await(() -> column("count(*)").equals("0"));

        assertThat(kind.log.indexOf("slow again")).isGreaterThan(3 * many);
    }

    private String column(String aggregate) {
        return database.value("select " + aggregate + " from job where kind like 'test%'");
    }

    private void change(String assignments) {
        database.value("update job set " + assignments + " where kind = 'test' returning id");
    }

    private static void await(Callable<Boolean> condition) {
        Awaitility.await().atMost(Duration.ofSeconds(60)).until(condition);
    }
}
