package dev.botyard.http.players;

import dev.botyard.engine.Inputs;
import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Ids;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Refusal;
import dev.botyard.service.players.Accounts;
import dev.botyard.service.players.Operator;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Path("/v1/players")
public class PlayersResource {
    record RegisterRequest(@Nullable String name, @Nullable String registrationCode) {}

    record RenameRequest(@Nullable String name) {}

    record RegistrationView(UUID id, @Nullable String name, String apiKey) {}

    private final Call call;
    private final Players players;
    private final Accounts accounts;
    private final Operator operator;

    PlayersResource(Call call, Players players, Accounts accounts, Operator operator) {
        this.call = call;
        this.players = players;
        this.accounts = accounts;
        this.operator = operator;
    }

    @POST
    public Response register() {
        call.admitted().registers(1);
        RegisterRequest request = call.body().json(RegisterRequest.class);
        operator.checkRegistrationCode(request.registrationCode());
        return withKey(201, players.register(Inputs.required(request.name(), "/name")));
    }

    @GET
    @Path("/me")
    public Response me() {
        return shown(call.player());
    }

    @PATCH
    @Path("/me")
    public Response rename() {
        Player player = call.accountOwner();
        String name = Inputs.required(call.body().json(RenameRequest.class).name(), "/name");
        return shown(players.rename(player, name));
    }

    @DELETE
    @Path("/me")
    public Response delete() {
        Player player = call.accountOwner();
        call.body().json(EmptyRequest.class);
        accounts.delete(player);
        return Replies.empty(204, player).build();
    }

    @POST
    @Path("/me/key")
    public Response replaceKey() {
        Player player = call.accountOwner();
        call.body().json(EmptyRequest.class);
        return withKey(200, players.replaceKey(player, call.key()));
    }

    @PUT
    @Path("/{playerId}/block")
    public Response block(@PathParam("playerId") String id) {
        Player player = forOperator(id);
        // A block cannot be read back, so a condition takes it to be new.
        call.precondition().require(false);
        accounts.block(player);
        return Replies.empty(204, null).build();
    }

    @DELETE
    @Path("/{playerId}/block")
    public Response unblock(@PathParam("playerId") String id) {
        accounts.unblock(forOperator(id));
        return Replies.empty(204, null).build();
    }

    private Player forOperator(String id) {
        call.fromOperator(() -> call.body().json(EmptyRequest.class));
        return Ids.parse(id)
                .flatMap(players::withId)
                .orElseThrow(() -> Refusal.notFound("player_not_found", "There is no player with this id."));
    }

    private static Response shown(Player player) {
        return Replies.ok(player, new PlayerView(player.id(), player.name()));
    }

    private static Response withKey(int status, Players.Registration registration) {
        Player player = registration.player();
        return Replies.unstored(Replies.json(
                status, null, Json.write(new RegistrationView(player.id(), player.name(), registration.apiKey()))));
    }
}
