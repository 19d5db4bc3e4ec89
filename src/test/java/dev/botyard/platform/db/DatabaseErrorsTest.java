package dev.botyard.platform.db;

import static dev.botyard.testing.User.ANYONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.platform.jobs.JobQueueTest;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.testing.ApiTest;
import dev.botyard.testing.TestGame;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Triggers make PostgreSQL raise each error, for the rows of one test alone. */
@QuarkusTest
class DatabaseErrorsTest extends ApiTest {
    private static final int ALWAYS = 1000;

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    @Inject
    Jobs jobs;

    @Inject
    JobQueueTest.TestKind kind;

    @AfterEach
    void mend() {
        sql.update(Sql.of("drop schema if exists trouble cascade").then("delete from job where kind = 'test'"));
    }

    @ParameterizedTest
    @CsvSource({"40P01, immediate", "40001, immediate", "40001, deferred"})
    void aMoveThatLosesAConflictIsTriedAgainAndPlayedOnce(String state, String when) {
        TestGame game = escape();
        failMoves(game, state, when, 2);

        game.submit(host, 1, 0, "move = east").has("{turn: 2}");

        assertThat(tries()).isEqualTo(3);
        assertThat(database.rows("move", game)).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "40P01, immediate, database_conflict, 5",
        "53100, immediate, database_full, 1",
        "53100, deferred, database_full, 1"
    })
    void aLastingErrorIsNamedAndChangesNothing(String state, String when, String code, int tries) {
        TestGame game = escape();
        long diskFull = transactions.diskFullErrors();
        failMoves(game, state, when, ALWAYS);

        game.move(host, 1, "east").refused(503, code);

        assertThat(tries()).isEqualTo(tries);
        assertThat(RestAssured.get("/q/metrics").asString())
                .contains("botyard_database_disk_full_total " + (diskFull + (state.equals("53100") ? 1.0 : 0.0)));
        assertThat(database.rows("move", game)).isZero();
        mend();
        game.move(host, 1, "east").has("{turn: 2}");
    }

    /** Sent past the contract's check, which fails on every 500. */
    @ParameterizedTest
    @ValueSource(strings = {"immediate", "deferred"})
    void corruptionIsAFaultAndIsNotTriedAgain(String when) {
        TestGame game = escape();
        failMoves(game, "XX001", when, ALWAYS);

        var answer = RestAssured.given()
                .headers(host.headers())
                .contentType("application/json")
                .body("{\"move\": \"east\"}")
                .put(game.programPath(1, 0));

        assertThat(answer.statusCode()).isEqualTo(500);
        assertThat(answer.asString()).contains("internal_error");
        assertThat(tries()).isOne();
    }

    @Test
    void hibernatesWritesAreTriedAgainToo() {
        fail("player", "new.name = 'Unlucky'", "40001", "immediate", 2);

        ANYONE.post("/v1/players", "{name: 'Unlucky'}").expect(201);

        assertThat(tries()).isEqualTo(3);
        assertThat(database.value("select count(*) from player where name = 'Unlucky'"))
                .isEqualTo("1");
    }

    @Test
    void bothSidesOfARealDeadlockCommit() {
        Phaser bothHoldOne = new Phaser(2);
        long conflicts = transactions.conflicts();

        List.of(lockInTurn(1, 2, bothHoldOne), lockInTurn(2, 1, bothHoldOne)).forEach(CompletableFuture::join);

        assertThat(transactions.conflicts()).isGreaterThan(conflicts);
    }

    @ParameterizedTest
    @CsvSource({"40P01, 1", "XX001, 1", "53100, 0"})
    void aJobCountsAFailureUnlessWaitingIsTheCure(String state, String failures) {
        CompletableFuture<String> counted = new CompletableFuture<>();
        AtomicInteger attempts = new AtomicInteger();
        kind.work = attempt -> {
            if (attempts.incrementAndGet() == 1) {
                transactions.run(() -> sql.update(Sql.of("do $$ begin raise sqlstate '" + state + "'; end $$")));
            }
            counted.complete(database.value("select failures from job where kind = 'test'"));
        };

        transactions.run(() -> jobs.addChore("test", 1));

        assertThat(counted).succeedsWithin(Duration.ofSeconds(60)).isEqualTo(failures);
        assertThat(attempts).hasValue(2);
    }

    private CompletableFuture<Void> lockInTurn(int first, int second, Phaser bothHoldOne) {
        AtomicInteger tries = new AtomicInteger();
        Runnable work = () -> {
            sql.update(Sql.of("select pg_advisory_xact_lock(7, ?)", first));
            if (tries.incrementAndGet() == 1) {
                bothHoldOne.arriveAndAwaitAdvance();
            }
            sql.update(Sql.of("select pg_advisory_xact_lock(7, ?)", second));
        };
        return CompletableFuture.runAsync(() -> transactions.run(work), task -> new Thread(task).start())
                .orTimeout(40, TimeUnit.SECONDS);
    }

    private void failMoves(TestGame game, String state, String when, int times) {
        String id = database.value("select id from game where public_id = ?::uuid", game.id());
        fail("move", "new.game_id = " + id, state, when, times);
    }

    /** A deferred trigger fails the commit itself. A sequence counts the tries, since no rollback undoes it. */
    private void fail(String table, String condition, String state, String when, int times) {
        sql.update(Sql.of("""
                create schema trouble;
                create sequence trouble.tries;
                create function trouble.fail() returns trigger language plpgsql as $$ begin
                    if nextval('trouble.tries') <= %d then raise 'A test''s error' using errcode = '%s'; end if;
                    return null;
                end $$;
                create constraint trigger trouble after insert on %s initially %s
                    for each row when (%s) execute function trouble.fail()""".formatted(times, state, table, when, condition)));
    }

    private int tries() {
        return Integer.parseInt(database.value("select last_value from trouble.tries"));
    }
}
