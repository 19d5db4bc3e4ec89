package dev.botyard.http.watching;

import dev.botyard.engine.Message;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.http.connections.SlicedWriter;
import dev.botyard.http.play.GamePaths;
import dev.botyard.http.problems.InvalidParameter;
import dev.botyard.platform.StreamSettings;
import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.service.play.Status;
import dev.botyard.service.play.watching.GameSubscription;
import dev.botyard.service.play.watching.Spectating;
import dev.botyard.service.players.Player;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game as Server-Sent Events. It writes the response itself: Quarkus's own SSE sends its head before the request can
 * be refused, and cannot drop a reader who has stalled.
 */
@Path("/v1/games/{id}/events")
public class EventsResource {
    private static final Pattern TURN = Pattern.compile("[0-9]{1,9}");

    private final Call call;
    private final Spectating spectating;
    private final EventRenderer renderer;
    private final StreamSettings settings;
    private final RequestMemory memory;

    EventsResource(
            Call call, Spectating spectating, EventRenderer renderer, StreamSettings settings, RequestMemory memory) {
        this.call = call;
        this.spectating = spectating;
        this.renderer = renderer;
        this.settings = settings;
        this.memory = memory;
    }

    @GET
    @Blocking
    public Uni<Response> stream(@PathParam("id") String id, RoutingContext http) {
        UUID game = GamePaths.game(id);
        Player viewer = call.viewer();
        String lastId = call.header(HttpHeaders.LAST_EVENT_ID_HEADER);
        if (EventRenderer.END_ID.equals(lastId)
                && spectating.read(game).summary().status() == Status.FINISHED) {
            return Uni.createFrom().item(Replies.empty(204, viewer).build());
        }
        Integer afterTurn = afterTurn(lastId);
        GameSubscription subscription = spectating.follow(game);
        http.addEndHandler(gone -> subscription.release());
        if (http.request().method().equals(HttpMethod.HEAD)) {
            subscription.release();
            return Uni.createFrom()
                    .item(Replies.empty(200, viewer)
                            .type(MediaType.SERVER_SENT_EVENTS)
                            .build());
        }
        Waits.begin(subscription.answer());
        putHead(http.response(), viewer);
        Vertx vertx = http.vertx();
        SlicedWriter writer = new SlicedWriter(vertx, http.request(), settings.patience());
        GameStream stream =
                new GameStream(vertx.getOrCreateContext(), writer, renderer, subscription, viewer, afterTurn);
        // The state that this request read is its own until it is sent. Later ones are shared with other viewers.
        stream.whenCaughtUp(memory.releaser());
        return Uni.createFrom()
                .completionStage(stream.run(settings.heartbeat()).toCompletionStage())
                .map(closed -> Response.ok().build());
    }

    /** A browser reconnects to the same URL, so its header is newer than the query. */
    private @Nullable Integer afterTurn(@Nullable String lastId) {
        Integer asked = call.query()
                .number("afterTurn", 0, Long.MAX_VALUE)
                .map(turn -> (int) Math.min(turn, Integer.MAX_VALUE))
                .orElse(null);
        if (lastId == null || lastId.isEmpty()) {
            return asked;
        }
        if (!TURN.matcher(lastId).matches()) {
            throw new InvalidParameter(
                    HttpHeaders.LAST_EVENT_ID_HEADER,
                    Message.of(
                            "",
                            "bad_event_id",
                            "`Last-Event-ID` must be an id that this stream gave, such as a turn's number, not "
                                    + Spelling.quote(lastId) + "."));
        }
        return Integer.valueOf(lastId);
    }

    /** {@code no-transform} keeps a proxy from compressing, and so from buffering; nginx needs a header of its own. */
    private static void putHead(HttpServerResponse response, @Nullable Player viewer) {
        response.setChunked(true)
                .putHeader(HttpHeaders.CONTENT_TYPE, MediaType.SERVER_SENT_EVENTS)
                .putHeader(
                        HttpHeaders.CACHE_CONTROL,
                        (viewer == null ? "" : "private, ") + "no-cache, no-store, no-transform")
                .putHeader(HttpHeaders.VARY, "Authorization, Origin")
                .putHeader("X-Accel-Buffering", "no");
    }
}
