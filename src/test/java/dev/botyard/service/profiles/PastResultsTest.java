package dev.botyard.service.profiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.botyard.testing.Database;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The migration that begins to count results, on a schema of its own that already has games. */
@QuarkusTest
class PastResultsTest {
    private static final String COUNTS = """
            select string_agg(concat_ws(' ', player_id, games, wins, draws, losses), ', ' order by player_id)
            from past.result_count""";

    @Inject
    DataSource source;

    @Inject
    Database database;

    @AfterEach
    void dropSchema() {
        database.run("drop schema past cascade");
    }

    @Test
    void oldAndRecentGamesCountOnceAndOpenOnesWhenTheyEnd() {
        migrateTo("12");
        database.run("""
                insert into past.player (id, public_id, deleted_at)
                select id, gen_random_uuid(), case when id = 3 then now() end from generate_series(1, 3) id;
                with given (id, age, status, began, reason, winner, opponent) as (values
                    (1, 60, 'FINISHED', true, 'resigned', 0, 2), (2, 50, 'ACTIVE', true, null, null, 2),
                    (3, 40, 'FINISHED', false, 'cancelled', null, 2), (4, 30, 'FINISHED', true, 'turn_limit', null, 3),
                    (5, 0, 'FINISHED', true, 'point_limit', 1, 2)),
                games as (
                    insert into past.game (
                        id, public_id, host_id, type, format, visibility, custom, seed, status, version, revision,
                        first_turn, turn, played_turn, position, created_at, started_at, touched_at, wake_failures,
                        end_reason, winner)
                    select id, gen_random_uuid(), 1, 'mining', 1, 'PUBLIC', false, 's', status, 1, 1, 1, 1, 0, '{}',
                           now() - age * interval '1 minute', case when began then now() end, now(), 0, reason, winner
                    from given)
                insert into past.seat (game_id, seat, player_id, reserved, score)
                select id, seat, case seat when 0 then 1 else opponent end, false, 0
                from given, generate_series(0, 1) seat""");

        migrateTo("13");
        assertThat(database.value(COUNTS)).isEqualTo("1 3 1 1 1, 2 2 1 0 1");

        database.run("""
                set local search_path = past;
                update game set status = 'FINISHED', end_reason = 'resigned', winner = 0 where id = 2""");
        assertThat(database.value(COUNTS)).isEqualTo("1 4 2 1 1, 2 3 1 0 2");
    }

    private void migrateTo(String version) {
        Flyway.configure()
                .dataSource(source)
                .schemas("past")
                .target(version + "?")
                .load()
                .migrate();
    }
}
