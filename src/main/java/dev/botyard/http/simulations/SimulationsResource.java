package dev.botyard.http.simulations;

import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.Reviewer;
import dev.botyard.service.players.Player;
import dev.botyard.service.simulations.Simulator;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

@Path("/v1/simulations")
public class SimulationsResource {
    private final Call call;
    private final Simulator simulator;
    private final Reviewer reviewer;
    private final GameModules modules;

    SimulationsResource(Call call, Simulator simulator, Reviewer reviewer, GameModules modules) {
        this.call = call;
        this.simulator = simulator;
        this.reviewer = reviewer;
        this.modules = modules;
    }

    @POST
    public Response simulate() {
        Player player = call.account();
        SimulationRequest request = call.body().json(SimulationRequest.class);
        Simulator.Simulation simulation = request.read(modules, player, reviewer);
        boolean traced = Boolean.TRUE.equals(request.trace());
        return Replies.ok(player, SimulationView.play(simulator, player, simulation, traced, GameAdapter.Sight.OWNER));
    }
}
