package dev.botyard.service.play.lobby;

import dev.botyard.service.play.Competition;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.store.GameRepository;
import dev.botyard.service.play.store.MoveRepository;
import dev.botyard.service.play.store.SeatRow;
import dev.botyard.service.play.store.StoredGame;
import dev.botyard.service.play.watching.Spectating;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.StorageAllowance;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Stores a new game inside the caller's transaction. */
@Singleton
class GameOpener {
    private final GameRepository games;
    private final MoveRepository moves;
    private final Spectating spectating;
    private final StorageAllowance allowance;

    GameOpener(GameRepository games, MoveRepository moves, Spectating spectating, StorageAllowance allowance) {
        this.games = games;
        this.moves = moves;
        this.spectating = spectating;
        this.allowance = allowance;
    }

    /** A host can only invite other players, while a competition seats them. */
    StoredGame open(Player host, NewGame wanted, @Nullable Competition competition) {
        StoredGame game = games.create(wanted, host, competition);
        for (NewGame.NewSeat seat : wanted.seats()) {
            SeatRow row = new SeatRow(game.row.id, game.seats.size());
            row.reserved = competition == null && seat.player() != null && !game.isHostedBy(seat.player());
            row.bot = seat.bot();
            row.score = wanted.start().score(row.number());
            row.draft = seat.draft() == null ? null : game.codec.writeProgram(seat.draft());
            game.addSeat(row, seat.player());
        }
        game.beginIfFull();
        game.publish();
        games.insert(game);
        // The start is kept whole, so that a replay can run the scripts again.
        moves.addCheckpoint(game, game.row.firstTurn, game.row.position);
        if (competition == null) {
            allowance.spend(host, game.storedBytes());
        } else {
            allowance.count(host.rowId(), game.storedBytes());
        }
        spectating.summon(game.state());
        games.flush();
        return game;
    }
}
