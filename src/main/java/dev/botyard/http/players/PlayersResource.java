package dev.botyard.http.players;

import dev.botyard.engine.Inputs;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Path("/v1/players")
public class PlayersResource {
    record RegisterRequest(@Nullable String name) {}

    record RegistrationView(UUID id, String name, String apiKey) {}

    private final Call call;
    private final Players players;

    PlayersResource(Call call, Players players) {
        this.call = call;
        this.players = players;
    }

    @POST
    public Response register() {
        String name = Inputs.required(call.body().json(RegisterRequest.class).name(), "/name");
        Players.Registration registration = players.register(name);
        RegistrationView view = new RegistrationView(registration.player().id(), name, registration.apiKey());
        return Replies.json(201, null, Json.write(view))
                .header(HttpHeaders.CACHE_CONTROL, null)
                .header(HttpHeaders.CACHE_CONTROL, "no-store")
                .build();
    }

    @GET
    @Path("/me")
    public Response me() {
        Player player = call.player();
        return Replies.ok(player, new PlayerView(player.id(), player.name()));
    }
}
