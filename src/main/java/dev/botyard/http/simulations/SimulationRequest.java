package dev.botyard.http.simulations;

import dev.botyard.engine.Game;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.http.adapter.ModuleMembers;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.play.turns.Submissions;
import dev.botyard.service.players.Player;
import dev.botyard.service.simulations.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /v1/simulations}. */
record SimulationRequest(
        @Nullable String type,
        @Nullable String seed,
        @Nullable Integer turn,
        @Nullable Integer count,
        @Nullable Boolean trace,
        @Nullable List<ProgramJson> programs,
        @ModuleMembers(ModuleMembers.Part.SETUP) Map<String, Object> setups) {

    Simulator.Simulation read(GameModules modules, Player player, Reviewer reviewer) {
        GameChoice<?> choice = GameChoice.of(modules, type, setups);
        GameChoice.Opening opening = choice.open(seed, turn, true);
        Game game = choice.adapter().game();
        List<ProgramJson> given = Inputs.required(programs, "/programs");
        if (given.size() != game.seats()) {
            throw new InvalidInput(
                    "/programs",
                    "wrong_count",
                    "`programs` must hold one program per seat: " + game.seats() + ", not " + given.size() + ".");
        }
        List<Program> checked = new ArrayList<>();
        for (int seat = 0; seat < given.size(); seat++) {
            ProgramJson program = Inputs.required(given.get(seat), "/programs/" + seat);
            checked.add(reviewer.accept(
                    player,
                    "/programs/" + seat,
                    () -> program.sent().readWithBots(choice.adapter()),
                    opening.position().rules()::reviewSubmission));
        }
        return new Simulator.Simulation(
                choice.adapter(), opening.seed(), opening.position(), checked, Submissions.turnCount(count));
    }
}
