package dev.botyard.engine.mining;

import dev.botyard.engine.Game;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rule;
import dev.botyard.engine.chance.Seed;
import java.util.List;

/** The game of Mining Duel. */
public final class Mining implements Game {
    public static final Mining GAME = new Mining();

    static final int SEATS = 2;
    static final String IDLE = "idle";
    static final String GREEDY = "greedy";
    static final String EXPERT = "expert";

    private Mining() {}

    @Override
    public String type() {
        return "mining";
    }

    @Override
    public int seats() {
        return SEATS;
    }

    @Override
    public List<Rule<?>> ruleBook() {
        return RuleBook.ALL;
    }

    @Override
    public List<String> houseBots() {
        return List.of(IDLE, GREEDY, EXPERT);
    }

    @Override
    public Program idleProgram() {
        return MiningProgram.EMPTY;
    }

    @Override
    public boolean keepsDrafts() {
        return false;
    }

    /** Only a script's {@code rand} needs the seed. All other chance is spent on the starting position. */
    @Override
    public Match resume(Seed seed, Position position) {
        return new MiningMatch(seed, (MiningPosition) position);
    }
}
