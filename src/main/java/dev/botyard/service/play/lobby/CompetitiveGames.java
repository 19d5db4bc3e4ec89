package dev.botyard.service.play.lobby;

import dev.botyard.platform.waiting.ChangeNotifier;
import dev.botyard.platform.waiting.Topic;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.store.AwaitedEndingRepository;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.play.turns.CompetitiveGameEnded;
import dev.botyard.service.play.turns.Forfeits;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Starts the games that the server pairs. Nobody can advance one, and a seat that stays away {@link Forfeits}. */
@Singleton
public class CompetitiveGames {
    /** A game that has begun, with the internal key by which other tables refer to it. */
    public record Started(long rowId, GameState state) {}

    private final GameOpener opener;
    private final GameRepository games;
    private final AwaitedEndingRepository awaitedEndings;
    private final ChangeNotifier notifier;

    CompetitiveGames(
            GameOpener opener, GameRepository games, AwaitedEndingRepository awaitedEndings, ChangeNotifier notifier) {
        this.opener = opener;
        this.games = games;
        this.awaitedEndings = awaitedEndings;
        this.notifier = notifier;
    }

    /**
     * Stores an active game inside the caller's transaction. Its end fires {@link CompetitiveGameEnded}.
     *
     * @param host gains no power over the game, and only finds it in their list
     * @param wanted has a player or a house bot in every seat
     */
    public Started start(Competition competition, Player host, NewGame wanted) {
        StoredGame game = opener.open(host, wanted, competition);
        if (game.row.status != Status.ACTIVE) {
            throw new IllegalArgumentException("A competitive game has no open seat");
        }
        awaitedEndings.add(game.row.id);
        for (SeatRow seat : game.seats) {
            if (seat.playerId != null) {
                notifier.send(Topic.player(seat.playerId));
            }
        }
        return new Started(game.row.id, game.state());
    }

    /** Reads a game inside the caller's transaction. */
    public GameState read(UUID id) {
        return games.read(id).state();
    }
}
