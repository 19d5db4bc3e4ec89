package dev.botyard.http.contests;

import dev.botyard.http.Call;
import dev.botyard.http.EmptyRequest;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.http.json.Json;
import dev.botyard.platform.Page;
import dev.botyard.service.contests.entrants.Removals;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Removing entrants, and letting them back in. */
@Path(ContestPaths.CONTESTS)
public class RemovalsResource {
    private static final Paging PAGING = new Paging("removals");

    record RemovalView(UUID id, String name, @Nullable String removedAt) {}

    private final Call call;
    private final Removals removals;

    RemovalsResource(Call call, Removals removals) {
        this.call = call;
        this.removals = removals;
    }

    @DELETE
    @Path("/{contestId}/entrants/{entrantId}")
    public Response remove(@PathParam("contestId") String contestId, @PathParam("entrantId") String entrantId) {
        Player player = call.player();
        call.body().json(EmptyRequest.class);
        removals.remove(ContestPaths.contest(contestId), player, ContestPaths.entrant(entrantId));
        return Replies.empty(204, player).build();
    }

    @GET
    @Path("/{contestId}/removals")
    public Response list(@PathParam("contestId") String contestId) {
        Player player = call.player();
        long after = PAGING.cursor(call.query()).orElse(0L);
        Page<RemovalView> page = removals.list(
                        ContestPaths.contest(contestId), player, after, PAGING.limit(call.query()))
                .map(removal -> new RemovalView(removal.id(), removal.name(), Json.time(removal.removedAt())));
        return Replies.ok(player, PAGING.view(page));
    }

    @DELETE
    @Path("/{contestId}/removals/{entrantId}")
    public Response takeBack(@PathParam("contestId") String contestId, @PathParam("entrantId") String entrantId) {
        Player player = call.player();
        call.body().json(EmptyRequest.class);
        removals.takeBack(ContestPaths.contest(contestId), player, ContestPaths.entrant(entrantId));
        return Replies.empty(204, player).build();
    }
}
