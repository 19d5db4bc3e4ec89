package dev.botyard.http.export;

import static java.util.Objects.requireNonNull;

import dev.botyard.http.Call;
import dev.botyard.http.Preconditions;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.adapter.Members;
import dev.botyard.platform.StreamSettings;
import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.service.play.history.FinishedGames;
import dev.botyard.service.play.history.History;
import dev.botyard.service.players.Player;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.Optional;

/** The caller's finished games as NDJSON. It writes the response itself, since a route's own stream holds a thread. */
@Path("/v1/games/export")
public class ExportResource {
    private static final String NDJSON = "application/x-ndjson";

    private final Call call;
    private final FinishedGames games;
    private final History history;
    private final StreamSettings settings;
    private final RequestMemory memory;

    ExportResource(Call call, FinishedGames games, History history, StreamSettings settings, RequestMemory memory) {
        this.call = call;
        this.games = games;
        this.history = history;
        this.settings = settings;
        this.memory = memory;
    }

    @GET
    @Blocking
    public Uni<Response> export(RoutingContext http) {
        Player caller = call.account();
        Query query = call.query();
        FinishedGames.Period period = new FinishedGames.Period(
                time(query, "since").orElse(Instant.MIN), time(query, "until").orElse(Instant.MAX));
        boolean withTurns = query.flag("turns");
        if (Preconditions.notModified(call.precondition(), null)) {
            return Uni.createFrom().item(Replies.empty(304, caller).build());
        }
        if (http.request().method().equals(HttpMethod.HEAD)) {
            return Uni.createFrom().item(Replies.empty(200, caller).type(NDJSON).build());
        }
        ExportLines lines = new ExportLines(games.of(caller, period), history, caller, withTurns);
        // While a refusal can still be answered as one.
        byte[] firstPart = lines.nextPart();
        call.admitted().beginWait();
        memory.release();
        http.response()
                .setChunked(true)
                .putHeader(HttpHeaders.CONTENT_TYPE, NDJSON)
                .putHeader(HttpHeaders.CACHE_CONTROL, "private, no-store")
                .putHeader(HttpHeaders.VARY, "Authorization, Origin")
                // Or nginx would take the whole export onto its disk for a slow reader.
                .putHeader("X-Accel-Buffering", "no");
        ExportStream stream =
                new ExportStream(http, settings.patience(), requireNonNull(memory.claimForAnswer()), lines);
        return Uni.createFrom()
                .completionStage(stream.run(firstPart).toCompletionStage())
                .map(over -> Response.ok().build());
    }

    private static Optional<Instant> time(Query query, String name) {
        // A query turns the plus of an offset into a space, and the generated Python client leaves out its colon.
        return query.read(
                name,
                text -> Members.time(
                        text.replace(' ', '+').replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2"), "/" + name));
    }
}
