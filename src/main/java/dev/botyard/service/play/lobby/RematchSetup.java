package dev.botyard.service.play.lobby;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.play.GameCodec;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.Metadata;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Seat;
import dev.botyard.service.players.Player;
import java.util.ArrayList;
import java.util.List;

/** Works out the game that repeats a finished one. */
final class RematchSetup {
    private RematchSetup() {}

    /**
     * The seats in reverse and a new seed. A position that was given is played again, and any other is drawn anew.
     * Metadata is carried over only for the host who wrote it.
     */
    static NewGame of(GameState played, Position start, Player host) {
        GameModule module = played.module();
        List<NewGame.NewSeat> seats = new ArrayList<>();
        for (Seat seat : played.summary().seats()) {
            seats.add(0, new NewGame.NewSeat(seat.player(), seat.bot(), null));
        }
        Seed seed = Duels.secretSeed();
        boolean given = wasGiven(played, start);
        return new NewGame(
                module,
                seed,
                given ? start : module.start(start.rules(), seed),
                given || !start.rules().equals(module.defaultRules()),
                played.summary().visibility(),
                seats,
                requireNonNullElse(played.summary().metadataFor(host), Metadata.NONE));
    }

    /** Nothing stored says so, but the game's own seed would have drawn another. A contest's was drawn for its round. */
    private static boolean wasGiven(GameState played, Position start) {
        if (!played.summary().custom() || played.summary().competition() != null) {
            return false;
        }
        GameCodec codec = played.module().codec();
        try {
            Position drawn = played.module().start(start.rules(), played.seed());
            return !codec.writePosition(drawn).equals(codec.writePosition(start));
        } catch (InvalidInput rulesDrawNone) {
            return true;
        }
    }
}
