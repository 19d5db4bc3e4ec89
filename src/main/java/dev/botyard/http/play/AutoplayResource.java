package dev.botyard.http.play;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.ProgramJson;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.InvalidProgram;
import dev.botyard.service.play.turns.Autoplay;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** Handing a seat to a script, and taking it back. */
@Path("/v1/games/{id}/autoplay/{seat}")
public class AutoplayResource {
    private final Call call;
    private final Autoplay autoplay;

    AutoplayResource(Call call, Autoplay autoplay) {
        this.call = call;
        this.autoplay = autoplay;
    }

    @PUT
    public Response start(@PathParam("id") String id, @PathParam("seat") String seat) {
        Player player = call.player();
        ProgramJson script =
                InvalidProgram.guard("", () -> call.body().jsonOrText(ProgramJson.class, ProgramJson::ofScript));
        GameState game =
                autoplay.start(player, GamePaths.game(id), GamePaths.seat(seat), script.sent(), call.precondition());
        return Replies.ok(player, SnapshotView.of(game, player));
    }

    @DELETE
    public Response stop(@PathParam("id") String id, @PathParam("seat") String seat) {
        Player player = call.player();
        call.body().json(EmptyRequest.class);
        GameState game = autoplay.stop(player, GamePaths.game(id), GamePaths.seat(seat));
        return Replies.ok(player, SnapshotView.of(game, player));
    }
}
