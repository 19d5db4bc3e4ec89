package dev.botyard.service.profiles;

import static java.util.stream.Collectors.toMap;

import dev.botyard.platform.db.Transactions;
import dev.botyard.service.players.AccountClosed;
import dev.botyard.service.players.Player;
import dev.botyard.service.ratings.Ratings;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.ObserverMethod;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** A player's ratings and counts of results. No game is read, so a long past costs nothing. */
@Singleton
public class Profiles {
    /** Both maps are by type of game. */
    public record Profile(Player player, Map<String, Ratings.Career> ratings, Map<String, Results> results) {}

    /** The player's games of one type that began and are over. */
    public record Results(String type, long games, long wins, long draws, long losses) {}

    private final ProfileRepository repository;
    private final Ratings ratings;
    private final Transactions transactions;

    Profiles(ProfileRepository repository, Ratings ratings, Transactions transactions) {
        this.repository = repository;
        this.ratings = ratings;
        this.transactions = transactions;
    }

    /** A closed account has none, as it has no place on a leaderboard. */
    public Optional<Profile> of(UUID id) {
        return transactions.call(() -> repository.openPlayer(id)).map(this::of);
    }

    private Profile of(Player player) {
        List<Results> results = transactions.call(() -> repository.resultsOf(player));
        return new Profile(
                player, ratings.careersOf(player), results.stream().collect(toMap(Results::type, counts -> counts)));
    }

    /** After the other observers, since the games that they end are counted too. */
    void forget(@Observes @Priority(ObserverMethod.DEFAULT_PRIORITY + 1) AccountClosed closure) {
        if (closure.deleted()) {
            transactions.run(() -> repository.eraseResults(closure.player()));
        }
    }
}
