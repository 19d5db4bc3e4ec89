package dev.botyard.service.play;

import dev.botyard.engine.Position;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;

/** A game with two seats, a winner and a clock in its default rules. It gets matchmaking, ratings and duel contests. */
public interface DuelGame extends GameModule {
    /** The rule that turns the clock off when it is 0. */
    String clockRule();

    /** The first position of each duel in a contest's round. All share one seed; what is secret comes from their own. */
    default Position startOfRound(Rules rules, Seed shared, Seed own) {
        return start(rules, shared);
    }
}
