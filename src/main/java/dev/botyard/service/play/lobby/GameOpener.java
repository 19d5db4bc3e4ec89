package dev.botyard.service.play.lobby;

import dev.botyard.service.play.Competition;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.play.watching.Spectating;
import dev.botyard.service.players.ManagedPlayers;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.StorageAllowance;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Stores a new game inside the caller's transaction. */
@Singleton
class GameOpener {
    private final GameRepository games;
    private final Spectating spectating;
    private final StorageAllowance allowance;
    private final ManagedPlayers managed;

    GameOpener(GameRepository games, Spectating spectating, StorageAllowance allowance, ManagedPlayers managed) {
        this.games = games;
        this.spectating = spectating;
        this.allowance = allowance;
        this.managed = managed;
    }

    StoredGame open(Player host, NewGame wanted, @Nullable Competition competition) {
        return open(host, host, wanted, competition);
    }

    /**
     * A competition seats its players, and an app that asks seats its own. Any other player is only invited.
     *
     * @param asker whose request this is, and whose allowance pays for it
     */
    StoredGame open(Player asker, Player host, NewGame wanted, @Nullable Competition competition) {
        StoredGame game = games.create(wanted, host, competition);
        for (NewGame.NewSeat seat : wanted.seats()) {
            SeatRow row = new SeatRow(game.row.id, game.seats.size());
            row.reserved = competition == null && seat.player() != null && !maySeat(asker, seat.player());
            row.bot = seat.bot();
            row.score = wanted.start().score(row.number());
            row.draft = seat.draft() == null ? null : game.codec.writeProgram(seat.draft());
            row.autoplay = seat.autoplay();
            game.addSeat(row, seat.player());
        }
        game.beginIfFull();
        game.publish();
        games.insert(game);
        if (competition == null) {
            allowance.spend(asker, game.storedBytes());
        } else {
            allowance.count(host.rowId(), game.storedBytes());
        }
        spectating.summon(game.state());

        return game;
    }

    boolean maySeat(Player asker, Player player) {
        return asker.rowId() == player.rowId() || (asker.isApp() && managed.manages(asker, player));
    }
}
