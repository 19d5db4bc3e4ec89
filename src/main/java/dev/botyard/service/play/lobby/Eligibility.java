package dev.botyard.service.play.lobby;

import dev.botyard.engine.InvalidInput;
import dev.botyard.platform.LimitSettings;
import dev.botyard.platform.Refusal;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Who may create or join a game. Each check runs in the change's transaction, and stays true until that ends. */
@Singleton
class Eligibility {
    private static final Duration ASK_AGAIN = Duration.ofSeconds(60);

    private final Players players;
    private final PlayerGameRepository playerGames;
    private final LimitSettings limits;

    Eligibility(Players players, PlayerGameRepository playerGames, LimitSettings limits) {
        this.players = players;
        this.playerGames = playerGames;
        this.limits = limits;
    }

    void checkCreating(Player host, NewGame wanted) {
        List<Player> guests = wanted.seats().stream()
                .map(NewGame.NewSeat::player)
                .filter(player -> player != null && player.rowId() != host.rowId())
                .toList();
        if (!guests.isEmpty()) {
            players.holdAll(Stream.concat(Stream.of(host), guests.stream()).toList());
        }
        if (limits.enabled()) {
            checkQuota(host);
        } else {
            checkJoining(host);
        }
        for (int number = 0; number < wanted.seats().size(); number++) {
            Player invited = wanted.seats().get(number).player();
            if (invited != null && invited.rowId() != host.rowId() && !players.holdOpen(invited)) {
                throw new InvalidInput(
                        "/seats/" + number + "/player", "unknown_player", "This player's account is closed.");
            }
        }
    }

    void checkJoining(Player player) {
        if (!players.holdOpen(player)) {
            throw Players.keyWithdrawn();
        }
    }

    private void checkQuota(Player host) {
        players.lockForQuota(host);
        int most = host.isApp() ? limits.appOpenGames() : limits.openGames();
        if (playerGames.countOpen(host) >= most) {
            throw Refusal.overLimit(
                    "too_many_open_games",
                    "You have created " + most
                            + " games that are not finished, which is the limit. Finish or resign one first.",
                    ASK_AGAIN);
        }
    }
}
