package dev.botyard.testing;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;

/** The operator's view: what is stored, and a way to make time pass without waiting for it. */
@Singleton
public class Database {
    private final DataSource source;

    public Database(DataSource source) {
        this.source = source;
    }

    /** Runs a statement that gives one value. */
    public String value(String sql, String... parameters) {
        try (Connection connection = source.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setString(i + 1, parameters[i]);
            }
            try (ResultSet row = statement.executeQuery()) {
                assertThat(row.next()).as(sql).isTrue();
                return row.getString(1);
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public void run(String sql) {
        try (Connection connection = source.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.execute();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public int rows(String table, TestGame game) {
        return Integer.parseInt(value(
                "select count(*) from " + table + " where game_id = (select id from game where public_id = ?::uuid)",
                game.id()));
    }

    public void pass(String interval, TestGame game) {
        value("""
                update game set deadline = deadline - gone, expires_at = expires_at - gone,
                  touched_at = touched_at - gone, wake_at = wake_at - gone
                from (select ?::interval as gone) as time where public_id = ?::uuid returning id""", interval, game.id());
    }

    /** Leaves the overdue turn for a request to find. */
    public void missDeadlineUnnoticed(TestGame game) {
        value(
                "update game set deadline = now() - interval '1 second' where public_id = ?::uuid returning id",
                game.id());
    }

    /** All that this player's requests could have written. */
    public String everythingOf(User host) {
        return value("""
                with me as (select id from player where public_id = ?::uuid),
                  mine as (select * from game where host_id = (table me))
                select concat_ws(' ', (select count(*) from player),
                  (select json_agg(mine order by id) from mine),
                  (select json_agg(seat order by game_id, seat.seat) from seat where game_id in (select id from mine)),
                  (select count(*) from move where game_id in (select id from mine)),
                  (select count(*) from receipt where player_id = (table me)))""", host.id());
    }
}
