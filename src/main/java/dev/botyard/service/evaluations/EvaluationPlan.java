package dev.botyard.service.evaluations;

import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.batches.Bout;
import dev.botyard.service.play.GameModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The games that an evaluation plays. The programs have been reviewed.
 *
 * @param opponent makes them duels, which come in pairs on one seed
 */
public record EvaluationPlan(
        GameModule game,
        Rules rules,
        Seed seed,
        int games,
        Program program,
        @Nullable Program baseline,
        @Nullable Program opponent) {
    public static final int MOST_GAMES = 100_000;

    /** One of the seeds that a plan's seed stands for, counted from 0. */
    public static Seed seedOfGame(Seed plan, int number) {
        return new Seed(plan.text() + "/" + number);
    }

    int gamesPerSeed() {
        return game.game().seats();
    }

    int seeds() {
        return (games + gamesPerSeed() - 1) / gamesPerSeed();
    }

    /** The games of the program or of the baseline on one seed. An odd number of duels leaves the last seed one. */
    Bout bout(Program side, int number) {
        return new Bout(
                game,
                rules,
                seedOfGame(seed, number),
                opponent == null ? List.of(side) : List.of(side, opponent),
                Math.min(gamesPerSeed(), games - number * gamesPerSeed()));
    }
}
