package dev.botyard.http.play;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Idempotency;
import dev.botyard.http.Preconditions;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.Workers;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.db.PendingChange;
import dev.botyard.service.play.GameState;
import dev.botyard.service.play.lobby.Lobby;
import dev.botyard.service.play.turns.Submissions;
import dev.botyard.service.play.watching.Spectating;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Receipt;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One game: watching, joining, advancing and resigning. */
@Path("/v1/games/{id}")
public class GameResource {

    record AdvanceRequest(@Nullable Integer turn, @Nullable Integer count) {}

    record ResignRequest(@Nullable Integer seat) {}

    /** All of a game's waiters wake at once, and share a state that none of them has paid for. */
    private final Executor wakeUps = Workers.few();

    private final Call call;
    private final Idempotency idempotency;
    private final Spectating spectating;
    private final Lobby lobby;
    private final Submissions submissions;

    GameResource(Call call, Idempotency idempotency, Spectating spectating, Lobby lobby, Submissions submissions) {
        this.call = call;
        this.idempotency = idempotency;
        this.spectating = spectating;
        this.lobby = lobby;
        this.submissions = submissions;
    }

    @GET
    @Blocking
    public Uni<Response> snapshot(@PathParam("id") String id) {
        UUID game = GamePaths.game(id);
        Player viewer = call.viewer();
        Precondition asked = call.precondition();
        Optional<Long> afterVersion = call.query().number("afterVersion", 0, Long.MAX_VALUE);
        Duration wait = Waits.asked(call.query());
        return Waits.answer(
                afterVersion.isEmpty() ? Duration.ZERO : wait,
                longest -> spectating.await(game, afterVersion.orElseThrow(), longest),
                () -> spectating.read(game),
                state -> tagged(state, viewer, asked),
                wakeUps);
    }

    @POST
    @Path("/join")
    public Response join(@PathParam("id") String id) {
        Player player = call.player();
        return change(call.body().json(EmptyRequest.class), () -> lobby.join(player, GamePaths.game(id)));
    }

    @POST
    @Path("/advance")
    public Response advance(@PathParam("id") String id) {
        Player player = call.account();
        AdvanceRequest request = call.body().json(AdvanceRequest.class);
        int count = Submissions.turnCount(request.count());
        return change(request, () -> submissions.advance(player, GamePaths.game(id), request.turn(), count));
    }

    @POST
    @Path("/resign")
    public Response resign(@PathParam("id") String id) {
        Player player = call.account();
        ResignRequest request = call.body().json(ResignRequest.class);
        return change(request, () -> lobby.resign(player, GamePaths.game(id), request.seat()));
    }

    private Response change(Object request, Supplier<PendingChange<GameState>> change) {
        return idempotency.answer(
                request, change, game -> new Receipt(200, null, Json.write(SnapshotView.of(game, call.account()))));
    }

    /** The tag is weak, since the server's time differs between answers that are otherwise the same. */
    private static Response tagged(GameState game, @Nullable Player viewer, Precondition asked) {
        String seats =
                game.summary().seatsOf(viewer).stream().map(seat -> "-" + seat).collect(Collectors.joining());
        // A player's new name, or the loss of it, changes the snapshot but not its version.
        int names = game.summary().seats().hashCode();
        String tag = "W/\"" + game.summary().version() + seats + "." + Integer.toHexString(names) + "\"";
        // Decided here, so that no view is built for a 304.
        return (Preconditions.notModified(asked, tag)
                        ? Replies.empty(304, viewer)
                        : Replies.json(200, viewer, Json.write(SnapshotView.of(game, viewer))))
                .header(HttpHeaders.ETAG, tag)
                .build();
    }
}
