package dev.botyard.http.analysis;

import dev.botyard.engine.Game;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.http.adapter.ProgramRequest;
import dev.botyard.http.escape.EscapeRequest;
import dev.botyard.http.games.GameChoice;
import dev.botyard.http.games.GameTypes;
import dev.botyard.http.mining.MiningRequest;
import dev.botyard.service.analysis.Simulator;
import dev.botyard.service.games.Reviewer;
import dev.botyard.service.games.Submissions;
import dev.botyard.service.players.Player;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/simulations}. */
record SimulationRequest(
        @Nullable String type,
        @Nullable String seed,
        @Nullable Integer turn,
        @Nullable Integer count,
        @Nullable Boolean trace,
        @Nullable List<ProgramRequest> programs,
        @Nullable MiningRequest mining,
        @Nullable EscapeRequest escape)
        implements GameTypes.Typed {

    Simulator.Simulation read(Player player, Reviewer reviewer) {
        GameChoice<?> choice = GameTypes.chosenBy(this);
        GameChoice.Opening opening = choice.open(seed, turn, true);
        Game game = choice.adapter().game();
        List<ProgramRequest> given = Inputs.required(programs, "/programs");
        if (given.size() != game.seats()) {
            throw new InvalidInput(
                    "/programs",
                    "wrong_count",
                    "`programs` must hold one program per seat: " + game.seats() + ", not " + given.size() + ".");
        }
        List<Program> checked = new ArrayList<>();
        for (int seat = 0; seat < given.size(); seat++) {
            ProgramRequest program = Inputs.required(given.get(seat), "/programs/" + seat);
            checked.add(reviewer.accept(
                    player,
                    "/programs/" + seat,
                    () -> choice.adapter().program(program),
                    opening.position().rules()::reviewSubmission));
        }
        return new Simulator.Simulation(
                game, opening.seed(), opening.position(), checked, Submissions.turnCount(count));
    }
}
