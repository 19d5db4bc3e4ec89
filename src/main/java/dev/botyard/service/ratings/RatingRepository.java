package dev.botyard.service.ratings;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.leaderboards.Leaderboard;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** The rows of {@code game_rating} and {@code rating_change}. */
@Singleton
class RatingRepository implements SqlRepository {
    static Leaderboard<Ratings.Career> leaderboard(String type) {
        return new Leaderboard<>("(select * from game_rating where type = '" + type + "')", """
                cast(json_build_object(
                    'rating', json_build_object('value', b.rating, 'deviation', b.deviation, 'volatility', b.volatility),
                    'wins', b.wins, 'draws', b.draws, 'losses', b.losses) as text)""", Ratings.Career.class);
    }

    record CareerRow(String type, double rating, double deviation, double volatility, int wins, int draws, int losses) {
        Ratings.Career career() {
            return new Ratings.Career(new Rating(rating, deviation, volatility), wins, draws, losses);
        }
    }

    Map<String, Ratings.Career> careersOf(Player player) {
        return rows(CareerRow.class, """
                select type, rating, deviation, volatility, wins, draws, losses from game_rating
                where player_id = ?1""", player.rowId()).stream()
                .collect(Collectors.toMap(CareerRow::type, CareerRow::career));
    }

    /** Locks the player's rating, which is first stored if they have none. */
    Rating lock(Player player, String type) {
        Rating start = Rating.START;
        execute("""
                insert into game_rating (player_id, type, rating, deviation, volatility) values (?1, ?2, ?3, ?4, ?5)
                on conflict do nothing""", player.rowId(), type, start.value(), start.deviation(), start.volatility());
        return row(Rating.class, """
                select rating, deviation, volatility from game_rating
                where player_id = ?1 and type = ?2 for no key update""", player.rowId(), type);
    }

    void save(Player player, String type, Rating rating, Ratings.Outcome outcome) {
        execute(
                """
                update game_rating set rating = ?3, deviation = ?4, volatility = ?5, sort_key = ?6,
                    wins = wins + cast(?7 = 'WIN' as integer),
                    draws = draws + cast(?7 = 'DRAW' as integer),
                    losses = losses + cast(?7 = 'LOSS' as integer)
                where player_id = ?1 and type = ?2""",
                player.rowId(),
                type,
                rating.value(),
                rating.deviation(),
                rating.volatility(),
                rating.sortKey(),
                outcome.name());
    }

    void addChange(long gameRowId, int seat, Rating before, Rating after) {
        execute(
                "insert into rating_change (game_id, seat, rating_before, rating_after) values (?1, ?2, ?3, ?4)",
                gameRowId,
                seat,
                before.value(),
                after.value());
    }

    List<Ratings.Change> changesBy(UUID game) {
        return rows(Ratings.Change.class, """
                select seat, rating_before, rating_after from rating_change
                where game_id = (select id from game where public_id = ?1) order by seat""", game);
    }
}
