package dev.botyard.service.steps;

import dev.botyard.engine.EventSink;
import dev.botyard.engine.Game;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Match;
import dev.botyard.engine.Program;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Plays one turn in each of many games, and stores nothing. */
@Singleton
public class Stepper {
    public static final int MOST_STEPS = 1_024;

    /** Of all scripts in a batch. House bots have budgets of their own. */
    private static final long MOST_OPERATIONS = 250_000_000;

    /** What it takes to set up a match and to write its result, which the match does not count. */
    private static final long EFFORT_PER_STEP = 2_000;

    /** One reviewed program per seat, or none to leave the state as it is. */
    public record Step(State state, List<Program> programs) {}

    /** {@code points} are what each seat has just won. */
    public record Outcome(State state, List<Integer> points) {}

    private final ComputePool pool;

    Stepper(ComputePool pool) {
        this.pool = pool;
    }

    /** For at least one step. Each outcome goes to the consumer as it is found; it may throw to stop the run. */
    public void run(Player player, Game game, List<Step> steps, Consumer<Outcome> outcomes) {
        pool.run(player.rowId(), new Run(game, steps, outcomes));
    }

    private static final class Run implements ComputePool.Work {
        private final Game game;
        private final List<Step> steps;
        private final Consumer<Outcome> outcomes;
        private int done;
        private long effort;
        private long operations;

        Run(Game game, List<Step> steps, Consumer<Outcome> outcomes) {
            this.game = game;
            this.steps = steps;
            this.outcomes = outcomes;
        }

        @Override
        public boolean step() {
            Step step = steps.get(done);
            outcomes.accept(
                    step.programs().isEmpty()
                            ? new Outcome(step.state(), Collections.nCopies(game.seats(), 0))
                            : play(step.state(), step.programs()));
            effort += EFFORT_PER_STEP;
            return ++done < steps.size();
        }

        @Override
        public long effort() {
            return effort;
        }

        private Outcome play(State state, List<Program> programs) {
            Match match = game.resume(state.seed(), state.position());
            List<Program> chosen = match.chosenByBots(programs);
            long ofBots = match.effort();
            match.play(chosen, EventSink.NONE);
            effort += match.effort();
            countOperations(match.effort() - ofBots);
            List<Integer> points = new ArrayList<>();
            for (int seat = 0; seat < game.seats(); seat++) {
                points.add(match.score(seat) - state.position().score(seat));
            }
            return new Outcome(new State(state.seed(), match.position(), match.ending()), points);
        }

        private void countOperations(long spent) {
            operations += spent;
            if (operations > MOST_OPERATIONS) {
                throw new InvalidInput(
                        "/items/" + done,
                        "too_many_operations",
                        "The scripts pass " + MOST_OPERATIONS + " operations at item " + done
                                + ". Send fewer items in one request.");
            }
        }
    }
}
