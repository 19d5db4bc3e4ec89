package dev.botyard.http.contests;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Paging;
import dev.botyard.http.RegistrationGuard;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.http.players.PlayerView;
import dev.botyard.platform.Page;
import dev.botyard.service.contests.Entrant;
import dev.botyard.service.contests.entrants.EntrantKeys;
import dev.botyard.service.contests.entrants.Entrants;
import dev.botyard.service.contests.entrants.Rosters;
import dev.botyard.service.play.DuelGame;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.players.Receipt;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the organiser does about entrants: their names and keys, and house bots. */
@Path(ContestPaths.CONTESTS)
public class EntrantsResource {
    private static final Paging PAGING = new Paging("entrants");

    record BotRequest(@Nullable String bot) {}

    record NameRequest(@Nullable String name) {}

    record KeyRequest(@Nullable Boolean move) {}

    record EntrantView(
            UUID id,
            String name,
            String origin,
            @Nullable PlayerView player,
            @Nullable String bot,
            int entries,
            boolean awaitingScore,
            @Nullable String joinedAt,
            @Nullable String keyId) {
        static EntrantView of(Entrant entrant) {
            return new EntrantView(
                    entrant.id(),
                    entrant.name(),
                    Words.of(entrant.origin()),
                    PlayerView.of(entrant.player()),
                    entrant.bot(),
                    entrant.entries(),
                    entrant.awaitingScore(),
                    Json.time(entrant.joinedAt()),
                    entrant.keyId());
        }
    }

    private final Call call;
    private final Entrants entrants;
    private final EntrantKeys keys;
    private final RegistrationGuard registration;
    private final Idempotency idempotency;
    private final GameModules modules;

    EntrantsResource(
            Call call,
            Entrants entrants,
            EntrantKeys keys,
            RegistrationGuard registration,
            Idempotency idempotency,
            GameModules modules) {
        this.call = call;
        this.entrants = entrants;
        this.keys = keys;
        this.registration = registration;
        this.idempotency = idempotency;
        this.modules = modules;
    }

    @GET
    @Path("/{contestId}/entrants")
    public Response list(@PathParam("contestId") String contestId) {
        Player player = call.player();
        Page<Entrant> page = entrants.list(
                ContestPaths.contest(contestId),
                player,
                PAGING.cursor(call.query()).orElse(0L),
                PAGING.limit(call.query()));
        return Replies.ok(player, PAGING.view(page.map(EntrantView::of)));
    }

    @POST
    @Path("/{contestId}/entrants")
    public Response addBot(@PathParam("contestId") String contestId) {
        Player player = call.player();
        BotRequest request = call.body().json(BotRequest.class);
        List<String> known = modules.with(DuelGame.class).stream()
                .flatMap(duel -> duel.game().houseBots().stream())
                .distinct()
                .toList();
        String bot = Inputs.oneOf(known, Inputs.required(request.bot(), "/bot"), "/bot");
        return idempotency.answer(
                request,
                () -> entrants.addBot(ContestPaths.contest(contestId), player, bot),
                entrant -> new Receipt(200, null, Json.write(EntrantView.of(entrant))));
    }

    @PATCH
    @Path("/{contestId}/entrants/{entrantId}")
    public Response rename(@PathParam("contestId") String contestId, @PathParam("entrantId") String entrantId) {
        Player player = call.player();
        String name = Inputs.required(call.body().json(NameRequest.class).name(), "/name");
        Players.checkName(name, "/name");
        Entrant renamed =
                entrants.rename(ContestPaths.contest(contestId), player, ContestPaths.entrant(entrantId), name);
        return Replies.ok(player, EntrantView.of(renamed));
    }

    @POST
    @Path("/{contestId}/entrants/{entrantId}/key")
    public Response reissue(@PathParam("contestId") String contestId, @PathParam("entrantId") String entrantId) {
        Player player = call.player();
        boolean move = Boolean.TRUE.equals(call.body().json(KeyRequest.class).move());
        Rosters.Issued issued = keys.reissue(
                ContestPaths.contest(contestId), player, ContestPaths.entrant(entrantId), move, registration::register);
        return Replies.unstored(Replies.json(200, player, Json.write(issued)));
    }
}
