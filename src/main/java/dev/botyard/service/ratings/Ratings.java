package dev.botyard.service.ratings;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Ending;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.leaderboards.Leaderboard;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.turns.CompetitiveGameEnded;
import dev.botyard.service.players.Player;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Rates each rated duel in the transaction that ends it, as a period of its own. */
@Singleton
public class Ratings {
    /** The one ending at which the rules compare two scores, and may find them level. */
    private static final String PLAYED_OUT = "turn_limit";

    /** A player's rating and the games that it rests on. */
    public record Career(Rating rating, int wins, int draws, int losses) {}

    /** What one game did to the rating of one seat's player. */
    public record Change(int seat, double before, double after) {}

    enum Outcome {
        WIN(1),
        DRAW(0.5),
        LOSS(0);

        private final double score;

        Outcome(double score) {
            this.score = score;
        }

        static Outcome of(Seat seat, Ending ending) {
            Integer winner = ending.winner();
            if (winner == null) {
                return DRAW;
            }
            return winner == seat.number() ? WIN : LOSS;
        }
    }

    private record Side(Seat seat, Rating rating) {}

    private final RatingRepository repository;
    private final Transactions transactions;

    Ratings(RatingRepository repository, Transactions transactions) {
        this.repository = repository;
        this.transactions = transactions;
    }

    public static Leaderboard<Career> leaderboard(DuelGame game) {
        return RatingRepository.leaderboard(game.type());
    }

    /** By type of game, for the types in which the player has a rating. */
    public Map<String, Career> careersOf(Player player) {
        return transactions.call(() -> repository.careersOf(player));
    }

    /** By seat. Empty unless the game has been rated. */
    public List<Change> changesBy(UUID game) {
        return transactions.call(() -> repository.changesBy(game));
    }

    void rate(@Observes CompetitiveGameEnded ended) {
        Ending ending = requireNonNull(ended.game().ending());
        // A game that both players left says nothing of either, and as a draw it would settle their ratings.
        boolean comparesPlayers = ending.winner() != null || ending.reason().equals(PLAYED_OUT);
        if (ended.competition() != Competition.RATED || !comparesPlayers) {
            return;
        }
        // Locking by player id keeps two endings from each holding a rating that the other needs.
        List<Side> sides = ended.game().seats().stream()
                .sorted(Comparator.comparingLong(seat -> player(seat).rowId()))
                .map(seat -> new Side(
                        seat, repository.lock(player(seat), ended.game().type())))
                .toList();
        update(ended, sides.get(0), sides.get(1), ending);
        update(ended, sides.get(1), sides.get(0), ending);
    }

    private void update(CompetitiveGameEnded ended, Side side, Side opponent, Ending ending) {
        Outcome outcome = Outcome.of(side.seat(), ending);
        Rating after = Glicko2.after(side.rating(), List.of(new Glicko2.Result(opponent.rating(), outcome.score)));
        repository.save(player(side.seat()), ended.game().type(), after, outcome);
        repository.addChange(ended.rowId(), side.seat().number(), side.rating(), after);
    }

    private static Player player(Seat seat) {
        return requireNonNull(seat.player(), "A rated game has no house bot");
    }
}
