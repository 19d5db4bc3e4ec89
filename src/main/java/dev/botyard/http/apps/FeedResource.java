package dev.botyard.http.apps;

import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Query;
import dev.botyard.http.Replies;
import dev.botyard.http.Waits;
import dev.botyard.platform.Page;
import dev.botyard.service.apps.Feed;
import dev.botyard.service.players.Player;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** The events of an app's games. */
@Path("/v1/feed")
public class FeedResource {
    private final Call call;
    private final Feed feed;

    FeedResource(Call call, Feed feed) {
        this.call = call;
        this.feed = feed;
    }

    @GET
    @Blocking
    public Uni<Response> read() {
        Player app = call.app();
        Query query = call.query();
        // Named after the app, since another's cursor would skip events.
        Paging paging = new Paging("feed/" + app.id());
        Long after = paging.cursor(query).orElse(null);
        int limit = paging.limit(query);
        return Waits.answer(
                Waits.asked(query),
                longest -> feed.await(app, after, limit, longest),
                () -> feed.read(app, after, limit),
                batch -> Replies.ok(app, paging.view(new Page<>(batch.events(), List.of(batch.position())))));
    }
}
