package dev.botyard.http.contests;

import static java.util.Objects.requireNonNullElse;

import dev.botyard.engine.Inputs;
import dev.botyard.http.Call;
import dev.botyard.http.Idempotency;
import dev.botyard.service.contests.entrants.Entrants;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Joining by a code. In a class of its own, so that no other method takes {@code join} for a contest's id. */
@Path(ContestPaths.CONTESTS + "/join")
public class JoinResource {
    record JoinRequest(@Nullable String code, @Nullable String name) {}

    private final Call call;
    private final Entrants entrants;
    private final Idempotency idempotency;

    JoinResource(Call call, Entrants entrants, Idempotency idempotency) {
        this.call = call;
        this.entrants = entrants;
        this.idempotency = idempotency;
    }

    @POST
    public Response join() {
        Player player = call.player();
        JoinRequest request = call.body().json(JoinRequest.class);
        String code = Inputs.required(request.code(), "/code");
        String name = requireNonNullElse(request.name(), player.name());
        // The player's own name may be older than a rule for names.
        if (!name.equals(player.name())) {
            Players.checkName(name, "/name");
        }
        return idempotency.answer(request, () -> entrants.join(code, player, name), ContestsResource::receipt);
    }
}
