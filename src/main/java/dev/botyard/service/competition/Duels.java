package dev.botyard.service.competition;

import dev.botyard.engine.chance.Seed;
import dev.botyard.engine.mining.Mining;
import dev.botyard.engine.mining.MiningPosition;
import dev.botyard.engine.mining.MiningRules;
import dev.botyard.engine.mining.MiningSetup;
import dev.botyard.platform.Secrets;
import dev.botyard.service.games.NewGame;
import dev.botyard.service.games.Visibility;
import java.util.List;

/** The duels that the server sets up. Each has a secret seed of its own, which it shows once it is over. */
public final class Duels {
    private static final int SEED_BITS = 128;

    private Duels() {}

    /** A public duel with the default rules, on a board that nobody has seen. */
    public static NewGame standard(List<NewGame.NewSeat> seats) {
        return duel(MiningSetup.of(MiningRules.DEFAULT), Visibility.PUBLIC, seats);
    }

    /** A duel on the board that a shared seed draws. Its chests are its own, so it gives away nothing of another. */
    public static NewGame onBoardOf(
            Seed shared, MiningRules rules, Visibility visibility, List<NewGame.NewSeat> seats) {
        MiningPosition drawn = MiningSetup.of(rules).start(shared);
        List<MiningSetup.GivenRobot> robots = drawn.robots().stream()
                .map(robot -> new MiningSetup.GivenRobot(robot.at(), robot.facing(), null, null, List.of()))
                .toList();
        return duel(new MiningSetup(rules, 1, null, drawn.board().rows(), robots, List.of()), visibility, seats);
    }

    private static NewGame duel(MiningSetup setup, Visibility visibility, List<NewGame.NewSeat> seats) {
        Seed seed = new Seed(Secrets.randomHex(SEED_BITS));
        return new NewGame(Mining.GAME, seed, setup.start(seed), setup.givesPosition(), visibility, seats);
    }
}
