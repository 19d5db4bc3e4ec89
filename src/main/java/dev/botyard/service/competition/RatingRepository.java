package dev.botyard.service.competition;

import dev.botyard.platform.SessionSql;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** The rows of {@code rating} and {@code rating_change}. */
@Singleton
class RatingRepository {
    private final SessionSql database;

    RatingRepository(SessionSql database) {
        this.database = database;
    }

    /** Reads a row that begins with the rating, the deviation and the volatility. */
    static Rating rating(Object[] row) {
        return new Rating((Double) row[0], (Double) row[1], (Double) row[2]);
    }

    /** Locks the player's rating, which is first stored if they have none. */
    Rating lock(Player player) {
        Rating start = Rating.START;
        return rating(database.rows("""
                        insert into rating (player_id, rating, deviation, volatility) values (?1, ?2, ?3, ?4)
                        on conflict (player_id) do update set rating = rating.rating
                        returning rating, deviation, volatility""", player.rowId(), start.value(), start.deviation(), start.volatility())
                .get(0));
    }

    void save(Player player, Rating rating, Ratings.Outcome outcome) {
        database.update(
                """
                update rating set rating = ?2, deviation = ?3, volatility = ?4, sort_key = ?5,
                    wins = wins + cast(?6 = 'WIN' as integer), draws = draws + cast(?6 = 'DRAW' as integer),
                    losses = losses + cast(?6 = 'LOSS' as integer)
                where player_id = ?1""",
                player.rowId(),
                rating.value(),
                rating.deviation(),
                rating.volatility(),
                rating.sortKey(),
                outcome.name());
    }

    void addChange(long gameRowId, int seat, Rating before, Rating after) {
        database.update(
                "insert into rating_change (game_id, seat, rating_before, rating_after) values (?1, ?2, ?3, ?4)",
                gameRowId,
                seat,
                before.value(),
                after.value());
    }

    List<Ratings.Change> changesBy(UUID game) {
        return database.rows("""
                        select seat, rating_before, rating_after from rating_change
                        where game_id = (select id from game where public_id = ?1) order by seat""", game).stream()
                .map(row -> new Ratings.Change((Integer) row[0], (Double) row[1], (Double) row[2]))
                .toList();
    }
}
