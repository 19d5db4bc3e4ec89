package dev.botyard.http.play;

import dev.botyard.http.Call;
import dev.botyard.service.play.turns.Drafts;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** A seat's draft in whichever turn is open, for an editor that looks out for the saves of another. */
@Path("/v1/games/{id}/drafts/{seat}")
public class CurrentDraftResource {
    private final Call call;
    private final Drafts drafts;

    CurrentDraftResource(Call call, Drafts drafts) {
        this.call = call;
        this.drafts = drafts;
    }

    @GET
    public Response read(@PathParam("id") String id, @PathParam("seat") String seat) {
        Player player = call.player();
        Drafts.Draft draft = drafts.readCurrent(player, GamePaths.game(id), GamePaths.seat(seat));
        return DraftView.reply(player, draft, draft.turn());
    }
}
