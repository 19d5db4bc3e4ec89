package dev.botyard.testing;

import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.play.Competition;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.NewGame.NewSeat;
import dev.botyard.service.play.lobby.CompetitiveGames;
import dev.botyard.service.play.lobby.Duels;
import dev.botyard.service.play.turns.CompetitiveGameEnded;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Starts competitive games between chosen seats, as matchmaking and contests do, and hears of their endings. */
@Singleton
public class Competitions {
    private final CompetitiveGames games;
    private final Players players;
    private final Transactions transactions;
    private final Queue<CompetitiveGameEnded> heard = new ConcurrentLinkedQueue<>();

    public Competitions(CompetitiveGames games, Players players, Transactions transactions) {
        this.games = games;
        this.players = players;
        this.transactions = transactions;
    }

    public NewSeat seat(User user) {
        return NewSeat.of(player(user));
    }

    public TestGame rated(User first, User second) {
        return start(Competition.RATED, first, Duels.standard(Modules.MINING, List.of(seat(first), seat(second))));
    }

    public TestGame contest(User organiser, Map<String, ?> rules, NewSeat... seats) {
        return start(
                Competition.CONTEST,
                organiser,
                Duels.ofRound(Modules.MINING, MiningRules.of(rules), new Seed("fixed"), List.of(seats)));
    }

    /** The reason of each committed ending that was told for this game. */
    public List<String> endingsOf(TestGame game) {
        return heard.stream()
                .filter(ended -> ended.game().id().toString().equals(game.id()))
                .map(ended -> ended.game().ending().reason())
                .toList();
    }

    public void hear(@Observes(during = TransactionPhase.AFTER_SUCCESS) CompetitiveGameEnded ended) {
        heard.add(ended);
    }

    private TestGame start(Competition competition, User host, NewGame game) {
        Player hosting = player(host);
        CompetitiveGames.Started started = transactions.call(() -> games.start(competition, hosting, game));
        return new TestGame(started.state().summary().id().toString());
    }

    private Player player(User user) {
        return players.withId(UUID.fromString(user.id())).orElseThrow();
    }
}
