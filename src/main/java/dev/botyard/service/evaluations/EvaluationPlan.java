package dev.botyard.service.evaluations;

import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.play.ScriptedGame;
import org.jspecify.annotations.Nullable;

/** The games that an evaluation plays. The programs have been reviewed. */
public record EvaluationPlan(
        ScriptedGame game,
        Rules rules,
        Seed seed,
        int games,
        Program program,
        @Nullable Program baseline) {
    public static final int MOST_GAMES = 100_000;

    /** The seed of a game, counted from 0. */
    public static Seed seedOfGame(Seed plan, int game) {
        return new Seed(plan.text() + "/" + game);
    }
}
