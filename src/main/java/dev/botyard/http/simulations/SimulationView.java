package dev.botyard.http.simulations;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.botyard.engine.Ending;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Position;
import dev.botyard.engine.Words;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.json.JsonItems;
import dev.botyard.http.play.ResultView;
import dev.botyard.http.play.SeatView;
import dev.botyard.http.play.TurnView;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.PastTurn;
import dev.botyard.service.play.Seat;
import dev.botyard.service.play.Status;
import dev.botyard.service.players.Player;
import dev.botyard.service.simulations.Simulator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A simulated game after its last turn. */
record SimulationView(
        String type,
        String status,
        int turn,
        List<SeatView> seats,
        String seed,
        @Nullable ResultView result,
        @Nullable TurnView start,
        @Nullable List<?> turns,
        @JsonAnyGetter Map<String, Object> position) {
    private static final int LARGEST_TRACE_BYTES = 8 * 1024 * 1024;

    static SimulationView play(
            Simulator simulator,
            Player player,
            Simulator.Simulation simulation,
            boolean traced,
            GameAdapter.Sight sight) {
        JsonItems trace = traced ? new JsonItems() : null;
        Simulator.Outcome outcome = simulator.run(
                player, simulation, trace == null ? null : turn -> record(trace, simulation.module(), turn, sight));
        return view(simulation, outcome, trace, sight);
    }

    private static void record(JsonItems trace, GameModule game, PastTurn turn, GameAdapter.Sight sight) {
        trace.add(TurnView.of(game, turn.withErrorsOf(sight.owns()), sight));
        if (trace.bytes() > LARGEST_TRACE_BYTES) {
            throw new InvalidInput(
                    "/trace",
                    "trace_too_large",
                    "The trace would pass 8 MiB in turn " + turn.turn() + ". Lower `count`, or leave out `trace`.");
        }
    }

    private static TurnView startOf(Simulator.Simulation simulation, GameAdapter.Sight sight) {
        PastTurn start = new PastTurn(0, List.of(), List.of(), simulation.start());
        return TurnView.of(simulation.module(), start, sight);
    }

    private static SimulationView view(
            Simulator.Simulation simulation,
            Simulator.Outcome outcome,
            @Nullable JsonItems trace,
            GameAdapter.Sight sight) {
        Position position = outcome.position();
        Ending ending = outcome.ending();
        GameAdapter<?> adapter = GameAdapter.of(simulation.module());
        List<Seat> seats = IntStream.range(0, adapter.game().seats())
                .mapToObj(seat -> new Seat(seat, null, null, simulation.botIn(seat), position.score(seat), false))
                .toList();
        return new SimulationView(
                adapter.type(),
                Words.of(ending == null ? Status.ACTIVE : Status.FINISHED),
                position.turn(),
                SeatView.of(seats, ending),
                simulation.seed().text(),
                ResultView.of(ending, ending == null ? null : ending.error()),
                trace == null ? null : startOf(simulation, sight),
                trace == null ? null : trace.items(),
                adapter.positionMember(position, sight));
    }
}
