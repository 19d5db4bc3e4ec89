package dev.botyard.service.play.lobby;

import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.Secrets;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.NewGame;
import dev.botyard.service.play.Visibility;
import java.util.List;

/** The duels that the server sets up. Each has a secret seed of its own, which it shows once it is over. */
public final class Duels {
    private static final int SEED_BITS = 128;

    private Duels() {}

    /** A public duel with the default rules, on a board that nobody has seen. */
    public static NewGame standard(DuelGame game, List<NewGame.NewSeat> seats) {
        Seed seed = secretSeed();
        return new NewGame(game, seed, game.start(game.defaultRules(), seed), false, Visibility.PUBLIC, seats);
    }

    /** An unlisted duel of a contest's round, all of whose duels share a seed. */
    public static NewGame ofRound(DuelGame game, Rules rules, Seed shared, List<NewGame.NewSeat> seats) {
        Seed seed = secretSeed();
        return new NewGame(game, seed, game.startOfRound(rules, shared, seed), true, Visibility.UNLISTED, seats);
    }

    public static Seed secretSeed() {
        return new Seed(Secrets.randomHex(SEED_BITS));
    }
}
