package dev.botyard.http.simulations;

import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.service.players.Player;
import dev.botyard.service.simulations.Simulator;
import dev.botyard.service.tournaments.Sample;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** Answers the requests for sample games, in the arena and in contests. */
public final class Samples {
    private Samples() {}

    public static int asked(Query query) {
        return query.number("game", 0, Sample.LAST_NUMBER).orElse(0L).intValue();
    }

    /** The viewer sees what the other seat played, and nothing else of its script. */
    public static Response play(Simulator simulator, Player viewer, Sample sample) {
        GameAdapter.Sight sight = GameAdapter.Sight.ofSeats(List.of(sample.seat()));
        return Replies.ok(viewer, SimulationView.play(simulator, viewer, sample.simulation(), true, sight));
    }
}
