package dev.botyard.http.matchmaking;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.http.Call;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.json.Json;
import dev.botyard.http.play.SeatView;
import dev.botyard.http.play.SnapshotView;
import dev.botyard.platform.Refusal;
import dev.botyard.service.matchmaking.Matchmaking;
import dev.botyard.service.matchmaking.Ticket;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.GameState;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipt;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finding an opponent for a rated duel. */
@Path("/v1/matchmaking")
public class MatchmakingResource {

    record MatchRequest(@Nullable String type, @Nullable Boolean whilePresent) {}

    record TicketView(
            String type,
            String status,
            @Nullable String createdAt,
            @Nullable String expiresAt) {
        /** Generated clients read a 202 as they do a 200, and TypeScript's fails on a snapshot without seats. */
        @JsonProperty
        List<SeatView> seats() {
            return List.of();
        }

        static TicketView of(String type, @Nullable Ticket ticket) {
            return ticket == null
                    ? new TicketView(type, "withdrawn", null, null)
                    : new TicketView(type, "waiting", Json.time(ticket.createdAt()), Json.time(ticket.expiresAt()));
        }
    }

    private final Call call;
    private final Idempotency idempotency;
    private final Matchmaking matchmaking;
    private final GameModules modules;

    MatchmakingResource(Call call, Idempotency idempotency, Matchmaking matchmaking, GameModules modules) {
        this.call = call;
        this.idempotency = idempotency;
        this.matchmaking = matchmaking;
        this.modules = modules;
    }

    @POST
    @Blocking
    public Uni<Response> find() {
        Player player = call.player();
        MatchRequest request = call.body().json(MatchRequest.class);
        DuelGame duel = duel(Inputs.required(request.type(), "/type"));
        Duration wait = Waits.asked(call.query());
        Idempotency.Attempt attempt = idempotency.attempt(request);
        Optional<Response> earlier = attempt.earlier();
        if (earlier.isPresent()) {
            return Uni.createFrom().item(earlier.get());
        }
        long ticket = matchmaking.enter(player, duel, Boolean.TRUE.equals(request.whilePresent()));
        Function<Long, Response> conclude =
                id -> attempt.answer(() -> matchmaking.conclude(player, id), outcome -> show(duel, outcome, player));
        try {
            return Waits.answer(wait, longest -> matchmaking.await(player, ticket, longest), () -> ticket, conclude);
        } catch (Refusal refusal) {
            if (refusal.kind() != Refusal.Kind.OVER_LIMIT) {
                throw refusal;
            }
            // One wait too many. The ticket is taken all the same, so the player must hear of it.
            return Uni.createFrom().item(conclude.apply(ticket));
        }
    }

    @DELETE
    public Response withdraw() {
        Player player = call.player();
        // No body is needed, but a client may repeat the one that it asked with.
        String type = call.body().json(MatchRequest.class).type();
        if (type != null) {
            duel(type);
        }
        matchmaking.withdraw(player);
        return Replies.empty(204, player).build();
    }

    private DuelGame duel(String type) {
        modules.find(GameModule.class, type.toLowerCase(Locale.ROOT))
                .filter(module -> module.game().seats() == 1)
                .ifPresent(solo -> {
                    throw new InvalidInput(
                            "/type",
                            "no_opponent",
                            solo.name() + " has one player, so there is no opponent to find. `type` must be `"
                                    + String.join("` or `", modules.typesWith(DuelGame.class)) + "`.");
                });
        return modules.named(DuelGame.class, type);
    }

    private static Receipt show(DuelGame duel, Matchmaking.Outcome outcome, Player player) {
        GameState game = outcome.game();
        return game == null
                ? new Receipt(202, null, Json.write(TicketView.of(duel.type(), outcome.ticket())))
                : new Receipt(200, "/v1/games/" + game.summary().id(), Json.write(SnapshotView.of(game, player)));
    }
}
