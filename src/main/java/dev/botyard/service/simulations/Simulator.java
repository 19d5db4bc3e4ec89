package dev.botyard.service.simulations;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.Ending;
import dev.botyard.engine.Event;
import dev.botyard.engine.EventSink;
import dev.botyard.engine.Match;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.platform.compute.ComputePool;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.Origin;
import dev.botyard.service.play.PastTurn;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays the same programs for some turns and stores nothing. */
@Singleton
public class Simulator {
    /** What to play: one reviewed program per seat, in each of {@code count} turns. */
    public record Simulation(GameModule module, Seed seed, Position start, List<Program> programs, int count) {
        /** The house bot that plays a seat, if one does. */
        public @Nullable String botIn(int seat) {
            return programs.get(seat) instanceof BotProgram bot ? bot.name() : null;
        }
    }

    public record Outcome(Position position, @Nullable Ending ending) {}

    private final ComputePool pool;

    Simulator(ComputePool pool) {
        this.pool = pool;
    }

    /** With a trace, each turn goes to it as it is played; it may throw to stop the run. */
    public Outcome run(Player player, Simulation simulation, @Nullable Consumer<PastTurn> trace) {
        Run run = new Run(simulation, trace);
        pool.run(player.rowId(), run);
        return new Outcome(run.match.position(), run.match.ending());
    }

    private static final class Run implements ComputePool.Work {
        private final List<Program> programs;
        private final @Nullable Consumer<PastTurn> trace;
        private final Match match;
        private int turnsLeft;

        Run(Simulation simulation, @Nullable Consumer<PastTurn> trace) {
            this.programs = simulation.programs();
            this.trace = trace;
            this.match = simulation.module().game().resume(simulation.seed(), simulation.start());
            this.turnsLeft = simulation.count();
        }

        @Override
        public boolean step() {
            if (trace == null) {
                match.playWithBots(programs, EventSink.NONE);
            } else {
                trace.accept(playTraced());
            }
            return --turnsLeft > 0 && match.ending() == null;
        }

        @Override
        public long effort() {
            return match.effort();
        }

        private PastTurn playTraced() {
            int turn = match.turn();
            List<Event> events = new ArrayList<>();
            match.playWithBots(programs, events::add);
            List<PastTurn.SeatPlay> plays = IntStream.range(0, programs.size())
                    .mapToObj(seat -> PastTurn.SeatPlay.of(
                            match, seat, programs.get(seat) instanceof BotProgram ? Origin.BOT : Origin.SUBMITTED))
                    .toList();
            return new PastTurn(turn, plays, events, match.position());
        }
    }
}
