package dev.botyard.http.play;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.service.play.lobby.Invitations;
import dev.botyard.service.play.lobby.Rematches;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipt;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** Turning an invitation down, and inviting an opponent again. */
@Path("/v1/games/{id}")
public class InvitationsResource {
    private final Call call;
    private final Idempotency idempotency;
    private final Invitations invitations;
    private final Rematches rematches;

    InvitationsResource(Call call, Idempotency idempotency, Invitations invitations, Rematches rematches) {
        this.call = call;
        this.idempotency = idempotency;
        this.invitations = invitations;
        this.rematches = rematches;
    }

    @POST
    @Path("/decline")
    public Response decline(@PathParam("id") String id) {
        Player player = call.player();
        return idempotency.answer(
                call.body().json(EmptyRequest.class),
                () -> invitations.decline(player, GamePaths.game(id)),
                game -> new Receipt(200, null, Json.write(SnapshotView.of(game, player))));
    }

    @POST
    @Path("/rematch")
    public Response askForRematch(@PathParam("id") String id) {
        Player asker = call.account();
        return idempotency.answer(
                call.body().json(EmptyRequest.class),
                () -> rematches.ask(asker, GamePaths.game(id)),
                rematch -> new Receipt(
                        rematch.created() ? 201 : 200,
                        rematch.created()
                                ? "/v1/games/" + rematch.game().summary().id()
                                : null,
                        Json.write(SnapshotView.of(rematch.game(), asker))));
    }

    @GET
    @Path("/rematch")
    public Response rematch(@PathParam("id") String id) {
        Player viewer = call.account();
        return Replies.ok(viewer, SnapshotView.of(rematches.read(viewer, GamePaths.game(id)), viewer));
    }
}
