package dev.botyard.service.play.lobby;

import dev.botyard.platform.Page;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.GameSummary;
import dev.botyard.service.play.Status;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists games, newest first. */
@Singleton
public class GameList {
    /**
     * A null filter lets every game through.
     *
     * @param player for an app, the games that it created
     * @param metadata pairs that the viewer, who must be known, gave to the game
     * @param before an earlier page's {@link Page#next}
     */
    public record Filter(
            @Nullable String type,
            @Nullable Status status,
            @Nullable Player player,
            List<Map.Entry<String, String>> metadata,
            @Nullable Long before) {}

    private final GameListRepository games;
    private final Transactions transactions;

    GameList(GameListRepository games, Transactions transactions) {
        this.games = games;
        this.transactions = transactions;
    }

    /** Public games, and those that the viewer hosts, sits in or is invited to. */
    public Page<GameSummary> list(@Nullable Player viewer, Filter filter, int limit) {
        return transactions.call(() -> games.page(viewer, filter, limit));
    }
}
