package dev.botyard.service.tournaments;

import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.evaluations.EvaluationPlan;
import dev.botyard.service.simulations.Simulator;
import java.util.List;

/** A game for a script's author to watch from one seat. Its seed is no secret, and it counts for nothing. */
public record Sample(Simulator.Simulation simulation, int seat) {
    public static final int LAST_NUMBER = 99_999;

    private static final Seed SEED = new Seed("sample");

    /** Numbered as the games of an evaluation are. */
    static Sample of(TournamentGame game, Rules rules, Program own, Program opponent, int number) {
        int seat = number % 2;
        Seed seed = EvaluationPlan.seedOfGame(SEED, number / 2);
        List<Program> seated = seat == 0 ? List.of(own, opponent) : List.of(opponent, own);
        return new Sample(
                new Simulator.Simulation(game, seed, game.start(rules, seed), seated, rules.turnLimit()), seat);
    }
}
